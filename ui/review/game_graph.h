#pragma once

#include "report/report.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// The report's graph, with the costliest moments numbered on it.
class GameGraph : public QWidget {
    Q_OBJECT

public:
    explicit GameGraph(const Preferences& preferences);
    void setReport(const Report& report, const Timeline& timeline, std::size_t moments);

signals:
    void picked(sf::Frame frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const { return QRectF(rect()).adjusted(20, 34, -20, -14); }

    double xOf(Frame frame) const;
    QPointF placeOf(const Report::Sample& sample) const;

    const Preferences& m_preferences;
    Report m_report;
    Frame m_first = 0;
    Frame m_last = 1;
};
} // namespace sf
