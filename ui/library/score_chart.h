#pragma once

#include "insights/portrait.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// A dot for each game's result by its date, and a line for the median of the games around it.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    explicit ScoreChart(const Preferences& preferences);

    /// Oldest first.
    void setDots(std::vector<Dot> dots, Discipline discipline);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAxes(QPainter& painter, const QRectF& plot, double highest) const;

    const Preferences& m_preferences;
    std::vector<Dot> m_dots;
    Discipline m_discipline = Discipline::Score;
};
} // namespace sf
