#pragma once

#include "panels/card.h"
#include "rules/rule_set.h"

namespace sf {
/// One large figure, such as the score or the clock.
class ValueCard : public Card {
    Q_OBJECT

public:
    ValueCard(const View& view, Counter kind, QWidget* parent);

    int designHeight() const override { return m_value ? 74 : 0; }

    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    /// Nothing in a game that has no use for it. The clock counts hundredths.
    std::optional<qint64> valueIn(const GameState& state) const;
    QString text() const;

    Counter m_kind;
    std::optional<qint64> m_value;
    int m_tries = 0;          ///< At a drill.
    bool m_succeeded = false; ///< At the latest of them.
};
} // namespace sf
