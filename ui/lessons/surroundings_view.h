#pragma once

#include "review/surroundings.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// The hold, the next pieces and the counters that a player had in view.
class SurroundingsView : public QWidget {
    Q_OBJECT

public:
    /// Above the boards it is a strip with everything. Beside them, the next pieces are on the
    /// right.
    enum class Place : std::uint8_t { Above, Left, Right };

    SurroundingsView(const Preferences& preferences, Place place);
    void setSurroundings(const Surroundings& surroundings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Gives the length that it takes. Without a painter it only measures.
    double layOut(QPainter* painter) const;

    const Preferences& m_preferences;
    Place m_place;
    int m_cell;
    Surroundings m_shown;
};
} // namespace sf
