#include "board/place_chooser.h"

#include "rules/rules.h"

namespace sf {
void PlaceChooser::begin(const GameState& state, const std::optional<Placement>& from)
{
    m_state = state;
    m_place = from.value_or(Placement{state.memory.dropped(state.piece)});
    m_hasMoved = false;
    emit changed();
}

void PlaceChooser::end()
{
    if (std::exchange(m_state, {}))
        emit changed();
}

void PlaceChooser::settle(Piece wanted)
{
    const Memory& board = m_state->memory;
    std::pair nearest{std::numeric_limits<int>::max(), 0};
    for (int index = 0; index < (board.columns() + 2) * board.rows(); ++index) {
        const Piece piece = Piece::at(wanted.type, wanted.set, wanted.turn,
                                      {index / board.rows() - 1, index % board.rows()});
        const std::pair distance{std::abs(piece.x - wanted.x), std::abs(piece.y - wanted.y)};
        if (distance < nearest && board.fits(piece) && !board.fits(piece.moved(0, 1))) {
            nearest = distance;
            m_place.piece = piece;
        }
    }
    m_place.spin = Spin::None;
    m_hasMoved = true;
    emit changed();
}

void PlaceChooser::pointAt(std::optional<Point> cell)
{
    if (isOn() && cell)
        settle(Piece::at(m_place.piece.type, m_place.piece.set, m_place.piece.turn, *cell));
}

void PlaceChooser::click(Point cell, Qt::MouseButton button)
{
    pointAt(cell);
    button == Qt::RightButton ? rotate(1) : confirm();
}

void PlaceChooser::rotate(int quarters)
{
    Piece piece = m_place.piece;
    for (int done = 0; done < (quarters & 3); ++done)
        piece = piece.rotated();
    if (isOn())
        settle(piece);
}

void PlaceChooser::press(Buttons buttons)
{
    if (!isOn())
        return;
    const Piece piece = m_place.piece;
    if (buttons.has(sideways))
        settle(piece.moved(buttons.has(Button::Left) ? -1 : 1, -piece.y));
    else if (buttons.has(Button::A | Button::B | Button::HalfTurn))
        rotate(buttons.has(Button::A) ? 1 : buttons.has(Button::B) ? 3 : 2);
    else if (buttons.has(Button::HardDrop))
        confirm();
    else if (buttons.has(Button::Hold) && traitsOf(m_state->setup).buttons.has(Button::Hold) &&
             !m_state->holdUsed) {
        m_place.usesHold = !m_place.usesHold;
        const Tetromino other = m_state->hold != Tetromino::None ? m_state->hold : m_state->next[0];
        settle(
            Piece::at(m_place.usesHold ? other : m_state->piece.type, piece.set, 0, {piece.x, 0}));
    }
    for (int rows = 1;
         buttons.has(Button::Down) && m_place.piece == piece && rows < m_state->memory.rows();
         ++rows)
        settle(piece.moved(0, rows));
}

void PlaceChooser::confirm()
{
    if (!isOn())
        return;
    // Only the rules can say whether the piece would have been spun in.
    const Choices choices(*m_state);
    for (const Placement& place : choices.placements())
        if (place.usesHold == m_place.usesHold && place.piece.cells() == m_place.piece.cells())
            m_place = place;
    emit chosen(Placement(m_place));
}
} // namespace sf
