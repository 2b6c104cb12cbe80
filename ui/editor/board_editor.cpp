#include "editor/board_editor.h"

#include "core/board_edits.h"

#include <QActionGroup>

namespace sf {
BoardEditor::BoardEditor(const Context& context, Playfield* playfield)
    : QObject(playfield), m_context(context), m_playfield(playfield)
{
    connectBrushes();
    connectRows();
    const Commands& commands = context.commands;
    for (const auto& [action, step] : {std::pair(Action::CursorLeft, Point{-1, 0}),
                                       {Action::CursorRight, {1, 0}},
                                       {Action::CursorUp, {0, -1}},
                                       {Action::CursorDown, {0, 1}}})
        commands.on(action, this, [this, step = step] { moveCursor(m_cursor + step); });
    commands.on(Action::Paint, this, [this] { beginStroke(m_cursor, false); });
    commands.on(Action::Erase, this, [this] { beginStroke(m_cursor, true); });
    commands.on(Action::PreviousPage, this, [this] { turnPage(-1); });
    commands.on(Action::NextPage, this, [this] { turnPage(1); });

    connect(playfield, &Playfield::pointed, this, [this](std::optional<Point> cell) {
        if (cell)
            moveCursor(*cell);
    });
    connect(playfield, &Playfield::pressed, this, [this](Point cell, Qt::MouseButton button) {
        beginStroke(cell, button == Qt::RightButton);
    });
    connect(playfield, &Playfield::dragged, this, &BoardEditor::strokeTo);
    connect(playfield, &Playfield::wheeled, this, [this](int notches) {
        m_stampTurn = (m_stampTurn - notches) & 3;
        show();
    });
    connect(&context.document, &Document::draftChanged, this, &BoardEditor::show);
    connect(&context.document, &Document::modeChanged, this, [this] {
        if (active())
            return;
        m_playfield->setOverride(std::nullopt);
        m_playfield->setOutline(Playfield::Layer::Pointer, {});
    });
}

void BoardEditor::connectBrushes()
{
    const Commands& commands = m_context.commands;
    auto* group = new QActionGroup(this);
    for (std::size_t index = 0; index < brushes.size(); ++index) {
        QAction* action = group->addAction(commands[actionOfBrush(index)]);
        action->setCheckable(true);
        action->setChecked(brushes[index] == m_brush);
        connect(action, &QAction::triggered, this, [this, index] {
            m_brush = brushes[index];
            show();
        });
    }
    commands[Action::Stamp]->setCheckable(true);
    commands.on(Action::Stamp, this, [this](bool on) {
        if (on && !tetrominoFromLetter(m_brush))
            m_context.commands[Action::BrushT]->trigger();
        show();
    });
    commands.on(Action::TurnStamp, this, [this] {
        m_stampTurn = (m_stampTurn + 1) & 3;
        show();
    });
}

void BoardEditor::connectRows()
{
    const auto on = [this](Action action, auto apply) {
        m_context.commands.on(action, this,
                              [this, action, apply] { change(infoOf(action).title(), apply); });
    };
    on(Action::FillRow, [this](Position& position) {
        fillRow(position.board, m_cursor, m_brush == emptyCell ? garbageCell : m_brush);
    });
    on(Action::InsertRow,
       [this](Position& position) { insertEmptyRow(position.board, m_cursor.y); });
    on(Action::DeleteRow, [this](Position& position) { position.board.removeRow(m_cursor.y); });
    on(Action::ShiftRowLeft,
       [this](Position& position) { shiftRow(position.board, m_cursor.y, -1); });
    on(Action::ShiftRowRight,
       [this](Position& position) { shiftRow(position.board, m_cursor.y, 1); });
    on(Action::Mirror, mirror);
    on(Action::ClearBoard, [](Position& position) { position.board.clear(); });
}

void BoardEditor::change(const QString& name, const std::function<void(Position&)>& apply,
                         Gesture gesture)
{
    if (active())
        m_context.document.editDraft(
            name, [&](Draft& draft) { apply(draft.position); }, gesture);
}

std::optional<Piece> BoardEditor::stamp() const
{
    const auto type = tetrominoFromLetter(m_brush);
    if (!type || !m_context.commands[Action::Stamp]->isChecked())
        return std::nullopt;
    return nudgedInside(board(), Piece::at(*type, ShapeSet::Srs, m_stampTurn, m_cursor));
}

void BoardEditor::beginStroke(Point cell, bool erases)
{
    if (!active())
        return;
    m_cursor = cell;
    m_stroke = Gesture::None;
    if (const auto piece = stamp(); piece && !erases) {
        change(tr("Stamp"), [&](Position& position) { position.board.write(*piece); });
        return;
    }
    m_stroke = m_context.document.newGesture();
    // A stroke that starts on the brush's own colour takes it away, so one button does both.
    m_ink = erases || board()[cell] == m_brush ? emptyCell : m_brush;
    strokeTo(cell);
}

void BoardEditor::strokeTo(Point cell)
{
    if (m_stroke == Gesture::None)
        return;
    // A quick mouse skips cells, so the line from the last one is filled in.
    const Point from = std::exchange(m_cursor, cell);
    const int steps = std::max({std::abs(cell.x - from.x), std::abs(cell.y - from.y), 1});
    change(
        tr("Paint"),
        [&](Position& position) {
            for (int step = 1; step <= steps; ++step)
                position.board[from + Point{qRound(1.0 * (cell.x - from.x) * step / steps),
                                            qRound(1.0 * (cell.y - from.y) * step / steps)}] =
                    m_ink;
        },
        m_stroke);
}

void BoardEditor::moveCursor(Point cell)
{
    if (!active())
        return;
    m_cursor = cell;
    show();
}

void BoardEditor::turnPage(int pages)
{
    const Draft& draft = m_context.document.draft();
    const std::size_t page = draft.page + pages;
    if (active() && draft.fumen && page < draft.fumen->size())
        m_context.document.openInEditor(std::shared_ptr(draft.fumen), page);
}

void BoardEditor::show()
{
    if (!active())
        return;
    const Draft& draft = m_context.document.draft();
    Picture picture = pictureOf(board(), traitsOf(draft.setup).hiddenRows);
    m_cursor = {std::clamp(m_cursor.x, 0, picture.columns - 1),
                std::clamp(m_cursor.y, picture.firstRow, board().rows() - 1)};
    const auto draw = [&](Point cell, Tile tile) {
        if (picture.contains(cell))
            picture[cell] = tile;
    };
    if (const auto piece =
            draft.fumen && !draft.unsaved ? draft.fumen->at(draft.page).piece : std::nullopt)
        for (const Point cell : piece->cells())
            draw({cell.x, board().rows() - 1 - cell.y}, {cellOf(piece->type), Tile::Look::Preview});
    std::vector<Point> outline{m_cursor};
    if (const auto piece = stamp()) {
        outline = cellsOf(*piece);
        for (const Point cell : outline)
            draw(cell, {m_brush, Tile::Look::Preview});
    }
    m_playfield->setOverride(picture);
    m_playfield->setOutline(Playfield::Layer::Pointer, outline);
}
} // namespace sf
