#pragma once

#include "coach/choices.h"

#include <QObject>

namespace sf {
/// Lets a resting place be picked for a piece, by pointer or by the game's buttons, with no clock
/// running.
class PlaceChooser : public QObject {
    Q_OBJECT

public:
    bool isOn() const { return m_state.has_value(); }

    /// Whether the user has touched the piece yet.
    bool hasMoved() const { return isOn() && m_hasMoved; }

    const Placement& place() const { return m_place; }

    void begin(const GameState& state, const std::optional<Placement>& from = {});
    void end();

    // These do nothing while it is off.
    void pointAt(std::optional<Point> cell);
    /// The left button takes the place, and the right one rotates.
    void click(Point cell, Qt::MouseButton button);
    void rotate(int quarters);
    /// Down steps through the places under an overhang, and a hard drop takes the place.
    void press(Buttons buttons);
    void confirm();

signals:
    void changed();
    void chosen(const sf::Placement& place);

private:
    /// Goes to the resting place, in that rotation, whose centre is nearest.
    void settle(Piece wanted);

    std::optional<GameState> m_state;
    Placement m_place;
    bool m_hasMoved = false;
};
} // namespace sf
