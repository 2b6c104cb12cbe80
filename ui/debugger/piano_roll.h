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

    struct Range {
        Frame first;
        Frame last;

        int length() const { return last - first + 1; }
    };

    /// The frame on show, unless more are selected.
    Range selection() const;
    void select(Range range);

    /// A stroke that presses a button does so on every `frames`th frame.
    void setPeriod(int frames) { m_period = frames; }

    // These act on the selection.
    void copy() const;
    void paste(bool inserts);
    void insert();
    void remove();
    void clear();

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
        Frame anchor;
        Frame last;
        Gesture gesture;
    };

    int visibleRows() const;
    Frame frameAt(int y) const;
    QRect rowRect(Frame frame) const;
    void paintRow(QPainter& painter, Frame frame, const GameState* state, Events events) const;
    /// Goes to a frame, and with `extends` selects all from where the selection began.
    void moveTo(Frame frame, bool extends);
    bool takeClipboardKey(const QKeyEvent& event);
    void replace(int count, const std::vector<Buttons>& buttons);
    void beginStroke(Frame frame, Button button);
    void strokeTo(Frame frame);

    Session& m_session;
    const GameEngine& m_engine;
    const Preferences& m_preferences;
    std::vector<ButtonName> m_columns;
    std::optional<Stroke> m_stroke;
    std::optional<std::pair<Frame, Frame>> m_selected; ///< Where it began, and where it ends.
    int m_period = 1;
    Frame m_followed = -1;
    std::size_t m_keyColumn = 0; ///< Where the keyboard's cursor is.
};
} // namespace sf
