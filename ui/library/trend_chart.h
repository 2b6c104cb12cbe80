#pragma once

#include "settings/preferences.h"
#include "storage/progress.h"

#include <QWidget>

namespace sf {
/// One measure's rolling average: where it stands, how it has moved, and its line over all games.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    TrendChart(Measure measure, const Preferences& preferences, QWidget* parent);

    Measure measure() const { return m_measure; }

    void setAverages(std::vector<double> averages);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString textOf(double value) const;
    void paintLine(QPainter& painter, QRectF plot) const;

    Measure m_measure;
    const Preferences& m_preferences;
    std::vector<double> m_averages;
};
} // namespace sf
