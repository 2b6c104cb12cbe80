#include "editor/board_editor.h"

#include "core/board_edits.h"
#include "formats/fumen/fumen_edits.h"

namespace sf {
BoardEditor::BoardEditor(Session& session, BoardSource& board) : m_session(session), m_board(board)
{
    connect(&session, &Session::draftChanged, this, [this] {
        if (active())
            show();
    });
    connect(&session, &Session::modeChanged, this, &BoardEditor::show);
}

void BoardEditor::setBrush(Cell brush)
{
    m_brush = brush;
    show();
    emit toolChanged();
}

void BoardEditor::setPlacing(bool placing)
{
    m_placing = placing;
    if (const Tetromino current = m_session.draft().position.current;
        placing && current != Tetromino::None)
        m_brush = cellOf(current);
    setStamping(placing);
}

void BoardEditor::setStamping(bool stamping)
{
    m_placing = m_placing && stamping;
    m_stamping = stamping;
    setBrush(stamping && !tetrominoFromLetter(m_brush) ? brushes.front() : m_brush);
}

void BoardEditor::rotateStamp(int turns)
{
    m_stampTurn = (m_stampTurn + turns) & 3;
    if (active())
        show();
}

void BoardEditor::moveCursor(Point cell)
{
    if (!active())
        return;
    m_cursor = cell;
    show();
}

void BoardEditor::beginStroke(Point cell, bool erases)
{
    if (!active())
        return;
    moveCursor(cell);
    m_stroke = Gesture::None;
    if (const auto piece = stamp(); piece && m_placing) {
        m_session.editPages([&, rows = stack().rows()](Fumen& pages, std::size_t index) {
            changePage(pages, index, [&](FumenPage& page) {
                erases ? page.piece.reset() : placePiece(page, *piece, rows);
            });
        });
        return;
    }
    if (const auto piece = stamp(); piece && !erases) {
        change([&](Position& position) { position.board.write(*piece); });
        return;
    }
    m_stroke = m_session.newGesture();
    // A stroke that starts on the brush's own colour takes it away, so one button does both.
    m_ink = erases || stack()[m_cursor] == m_brush ? emptyCell : m_brush;
    strokeTo(m_cursor);
}

void BoardEditor::strokeTo(Point cell)
{
    if (m_stroke == Gesture::None || !active())
        return;
    // A quick mouse skips cells, so the line from the last one is filled in.
    const Point from = std::exchange(m_cursor, cell);
    const int steps = std::max({std::abs(cell.x - from.x), std::abs(cell.y - from.y), 1});
    change(
        [&](Position& position) {
            for (int step = 1; step <= steps; ++step)
                position.board[from + Point{qRound(1.0 * (cell.x - from.x) * step / steps),
                                            qRound(1.0 * (cell.y - from.y) * step / steps)}] =
                    m_ink;
        },
        m_stroke);
}

void BoardEditor::fillRow()
{
    change([this](Position& position) {
        sf::fillRow(position.board, m_cursor, m_brush == emptyCell ? garbageCell : m_brush);
    });
}

void BoardEditor::insertRow()
{
    change([this](Position& position) { insertEmptyRow(position.board, m_cursor.y); });
}

void BoardEditor::deleteRow()
{
    change([this](Position& position) { position.board.removeRow(m_cursor.y); });
}

void BoardEditor::shiftRow(int direction)
{
    change([&](Position& position) { sf::shiftRow(position.board, m_cursor.y, direction); });
}

void BoardEditor::mirror()
{
    if (m_session.draft().fumen)
        m_session.editPages([](Fumen& pages, std::size_t index) { sf::mirror(pages[index]); });
    else
        m_session.editDraft([](Scene& scene) { sf::mirror(scene); });
}

void BoardEditor::clear()
{
    change([](Position& position) { position.board.clear(); });
}

void BoardEditor::change(const std::function<void(Position&)>& apply, Gesture gesture)
{
    m_session.editDraft([&](Draft& draft) { apply(draft.position); }, gesture);
}

std::optional<Piece> BoardEditor::stamp() const
{
    const auto type = tetrominoFromLetter(m_brush);
    if (!type || !m_stamping || !active())
        return std::nullopt;
    return nudgedInside(stack(), Piece::at(*type, ShapeSet::Srs, m_stampTurn, m_cursor));
}

void BoardEditor::show()
{
    std::vector<Point> outline;
    if (active()) {
        m_cursor = {std::clamp(m_cursor.x, 0, stack().columns() - 1),
                    std::clamp(m_cursor.y, m_board.picture().firstRow, stack().rows() - 1)};
        outline = stamp() ? cellsOf(*stamp()) : std::vector{m_cursor};
    }
    m_board.setStamp(stamp());
    m_board.setOutline(BoardSource::Layer::Pointer, outline);
}
} // namespace sf
