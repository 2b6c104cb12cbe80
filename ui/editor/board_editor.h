#pragma once

#include "playfield/playfield.h"

namespace sf {
/// Edit mode's hands: turns the mouse and the editor's keys into changes to the draft's board, and
/// shows the draft on the playfield.
class BoardEditor : public QObject {
    Q_OBJECT

public:
    /// In the order of the brushes' actions.
    static constexpr std::array<Cell, 9> brushes{'T', 'J', 'Z',         'O',      'S',
                                                 'L', 'I', garbageCell, emptyCell};

    static constexpr Action actionOfBrush(std::size_t index)
    {
        return static_cast<Action>(static_cast<std::size_t>(Action::BrushT) + index);
    }

    BoardEditor(const Context& context, Playfield* playfield);

private:
    bool active() const { return m_context.document.mode() == Mode::Edit; }

    const Memory& board() const { return m_context.document.draft().position.board; }

    void connectBrushes();
    void connectRows();
    void change(const QString& name, const std::function<void(Position&)>& apply,
                Gesture gesture = Gesture::None);
    /// The piece that a click would stamp, while stamping.
    std::optional<Piece> stamp() const;
    void beginStroke(Point cell, bool erases);
    void strokeTo(Point cell);
    void moveCursor(Point cell);
    void turnPage(int pages);
    void show();

    Context m_context;
    Playfield* m_playfield;
    Point m_cursor{0, 99};
    Cell m_brush = garbageCell;
    int m_stampTurn = 0;
    Gesture m_stroke = Gesture::None;
    Cell m_ink = garbageCell; ///< What the current stroke writes.
};
} // namespace sf
