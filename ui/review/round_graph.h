#pragma once

#include "report/report.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// Both stacks of a round as lines, and the attacks as bars: the player's from the floor up, and
/// the opponent's from the top down.
class RoundGraph : public QWidget {
    Q_OBJECT

public:
    explicit RoundGraph(const Preferences& preferences);

    void setSides(const std::vector<Report::Side>& sides, Frame last);

signals:
    void picked(sf::Frame frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const { return QRectF(rect()).adjusted(16, 30, -16, -10); }

    const Preferences& m_preferences;
    std::vector<Report::Side> m_sides;
    Frame m_last = 1;
};
} // namespace sf
