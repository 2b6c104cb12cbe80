#include "formats/fumen/fumen_games.h"

#include "formats/position/board_text.h"
#include "formats/text.h"
#include "history/queries.h"

namespace sf {
namespace {
[[noreturn]] void failTooTall()
{
    fail(QObject::tr("the stack is taller than a fumen's %1 rows").arg(FumenPage::rows));
}

FumenPage pageWithBoard(const Memory& board)
{
    if (board.columns() != FumenPage::columns)
        fail(QObject::tr("a fumen is %1 columns wide, and this board has %2")
                 .arg(FumenPage::columns)
                 .arg(board.columns()));
    const int height = board.measure().height;
    if (height > FumenPage::rows)
        failTooTall();
    FumenPage page;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < board.columns(); ++x)
            page.cells[FumenPage::indexOf({x, y})] = board[{x, board.rows() - 1 - y}];
    return page;
}

/// The page's board and pieces, in the scene that its author made of it.
Scene withDetails(const Scene& plain, const QByteArray& details)
{
    Scene scene = readStoredPosition(details);
    const Traits traits = traitsOf(scene.setup);
    if (plain.position.board.measure().height > traits.board.rows ||
        traits.board.columns != FumenPage::columns)
        return plain;
    Position now = scene.position;
    now.board = plain.position.board;
    if (scene.pattern.isEmpty())
        std::tie(now.current, now.hold, now.queue) =
            std::tie(plain.position.current, plain.position.hold, plain.position.queue);
    now = fitted(now, scene.setup);
    // A quiz cannot leave the current piece unsaid, so it may be the queue's first.
    const auto piecesOf = [](const Position& position) {
        return lettersOf(position.current) + lettersOf(position.queue);
    };
    if (now.board != scene.position.board || now.hold != scene.position.hold ||
        piecesOf(now) != piecesOf(scene.position)) {
        scene.position = now;
        if (scene.puzzle)
            scene.puzzle->answer.clear();
    }
    if (scene.title.isEmpty() && !scene.puzzle)
        scene.title = plain.title;
    return scene;
}
} // namespace

std::optional<FumenPiece> fumenPieceOn(const Shape& cells, Tetromino type)
{
    for (int turn = 0; turn < 4; ++turn)
        for (const Point centre : cells)
            if (const FumenPiece candidate{type, turn, centre}; sameCells(candidate.cells(), cells))
                return candidate;
    return std::nullopt;
}

std::optional<FumenPiece> fumenPieceOf(Piece piece, int boardRows)
{
    Shape cells = piece.cells();
    for (Point& cell : cells)
        cell.y = boardRows - 1 - cell.y;
    return fumenPieceOn(cells, piece.type);
}

Scene sceneOf(const Fumen& pages, std::size_t index)
{
    const FumenPage& page = pages[index];
    Scene scene{
        openEndedModern(), {.board = Memory({FumenPage::columns, FumenPage::rows})}, page.note()};
    Position& position = scene.position;
    std::copy_n(page.cells.begin(), position.board.bytes().size(), position.board.bytes().begin());
    if (const auto quiz = Quiz::parse(page.comment)) {
        position.hold = parsePiece(quiz->hold);
        position.current = parsePiece(quiz->current);
        position.queue = parseQueue(quiz->queue);
    } else {
        if (page.piece)
            position.current = page.piece->type;
        for (std::size_t later = index + 1; later < pages.size(); ++later) {
            // A piece that has not locked is still the one on the following page.
            const bool isNew = pages[later - 1].locks || !pages[later - 1].piece;
            if (const auto& piece = pages[later].piece; piece && isNew)
                position.queue.push_back(piece->type);
        }
    }
    position = fitted(position, scene.setup);
    return page.details.isEmpty() ? scene : withDetails(scene, page.details);
}

Fumen fumenOf(const Scene& scene)
{
    constexpr qsizetype longestQuiz = 4000;
    const Position& position = scene.position;
    FumenPage page = pageWithBoard(position.board);
    const QString quiz = Quiz{
        lettersOf(position.hold),
        lettersOf(position.current),
        lettersOf(position.queue),
        {}}.toString();
    if (quiz.size() > longestQuiz)
        fail(QObject::tr("the queue is too long for a fumen's comment"));
    page.comment = quiz.isEmpty() ? scene.title : quiz;
    return {page};
}

Fumen fumenOf(const Timeline& timeline)
{
    Fumen pages;
    std::vector<Move> moves = movesOf(timeline);
    // Garbage can push a match's last pieces above a fumen's top. They are left out.
    const auto isTooHigh = [&](const Move& move) {
        const GameState locked = timeline.at(move.lock);
        return std::max<int>(timeline.at(move.lock - 1).memory.measure().height,
                             locked.memory.rows() - locked.piece.cells().front().y) >
               FumenPage::rows;
    };
    while (timeline.past() && moves.size() > 1 && isTooHigh(moves.back()))
        moves.pop_back();
    for (const Move& move : moves) {
        const GameState locked = timeline.at(move.lock);
        FumenPage page = at(QObject::tr("piece %1").arg(pages.size() + 1),
                            [&] { return pageWithBoard(timeline.at(move.lock - 1).memory); });
        page.piece = fumenPieceOf(locked.piece, locked.memory.rows());
        if (!page.holdsItsPiece())
            failTooTall();
        pages.push_back(page);
    }
    return pages.empty() ? fumenOf(Scene{timeline.setup(), positionAt(timeline, timeline.last())})
                         : pages;
}
} // namespace sf
