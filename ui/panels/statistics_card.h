#pragma once

#include "panels/card.h"

namespace sf {
/// The figures that serious players watch, and the DAS charge.
class StatisticsCard : public Card {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString value;
        bool alarming = false;
        bool operator==(const Row&) const = default;
    };

    StatisticsCard(const View& view, QWidget* parent);
    int designHeight() const override;
    void present(const GameState& state) override;

    const QList<Row>& rows() const { return m_rows; }

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    QList<Row> rowsFor(const GameState& state) const;
    QRectF meterBox() const;

    QList<Row> m_rows;
    int m_pieces = 0;
    Frame m_frame = 0;
    int m_das = 0;
    int m_dasFull = 0;
};
} // namespace sf
