#pragma once

#include "review/surroundings.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// A strip with the hold, the next pieces and the counters that a player had in view.
class SurroundingsView : public QWidget {
    Q_OBJECT

public:
    /// `cell` is the largest size of a piece's cell, in pixels.
    SurroundingsView(const Preferences& preferences, int cell);
    void setSurroundings(const Surroundings& surroundings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Gives the width that it takes. Without a painter it only measures.
    double layOut(QPainter* painter) const;

    const Preferences& m_preferences;
    int m_cell;
    Surroundings m_shown;
};
} // namespace sf
