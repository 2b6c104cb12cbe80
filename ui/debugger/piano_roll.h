#pragma once

#include "session/session.h"
#include "settings/preferences.h"

#include <QAbstractScrollArea>

namespace sf {
/// Frames down and buttons across. Only the rows in view are ever looked at.
class PianoRoll : public QAbstractScrollArea {
    Q_OBJECT

public:
    PianoRoll(Session& session, const Preferences& preferences);
    /// Catches up with the game, and scrolls if the frame on show has moved out of view.
    void follow();
    /// In the viewport.
    QRect rectOf(Frame frame, Button button) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A drag that presses or releases one button on every frame that it crosses.
    struct Stroke {
        Button button;
        bool down;
        Frame last;
        Gesture gesture;
    };

    int visibleRows() const;
    Frame frameAt(int y) const;
    QRect rowRect(Frame frame) const;
    void paintRow(QPainter& painter, Frame frame, const GameState* state, Events events) const;
    void beginStroke(Frame frame, Button button);
    void strokeTo(Frame frame);

    Session& m_session;
    GameEngine& m_engine;
    const Preferences& m_preferences;
    std::vector<ButtonName> m_columns;
    std::optional<Stroke> m_stroke;
    Frame m_followed = -1;
    std::size_t m_keyColumn = 0; ///< Where the keyboard's cursor is.
};
} // namespace sf
