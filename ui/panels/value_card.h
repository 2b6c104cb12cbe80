#pragma once

#include "panels/card.h"

namespace sf {
/// One large number: the score, the level or the lines.
class ValueCard : public Card {
    Q_OBJECT

public:
    using Reader = qint64 (*)(const GameState&);

    ValueCard(const View& view, const QString& title, Reader read, QWidget* parent)
        : Card(view, title, title, parent), m_read(read)
    {}

    int designHeight() const override { return 74; }

    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    Reader m_read;
    qint64 m_value = -1;
};
} // namespace sf
