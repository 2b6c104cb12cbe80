#pragma once

#include "review/chart.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// One chart of a report.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const Preferences& preferences);
    void setChart(const Chart& chart);

signals:
    void picked(sf::Frame frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// A chart with no title is only its lines, to stand in a row of a list.
    bool isBare() const { return m_chart.title.isEmpty(); }

    QRectF plot() const
    {
        return isBare() ? QRectF(rect()) : QRectF(rect()).adjusted(16, 32, -16, -10);
    }

    double xOf(Frame frame) const
    {
        return plot().left() + plot().width() * m_chart.shareOf(frame);
    }

    QColor colourOf(Chart::Ink ink) const;
    void paintSeries(QPainter& painter, const Chart::Series& series) const;

    const Preferences& m_preferences;
    Chart m_chart;
};
} // namespace sf
