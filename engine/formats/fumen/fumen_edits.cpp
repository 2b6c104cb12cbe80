#include "formats/fumen/fumen_edits.h"

#include "formats/fumen/fumen.h"
#include "formats/position/board_text.h"
#include "formats/text.h"

namespace sf {
namespace {
char mirroredLetter(char letter)
{
    const std::optional<Tetromino> type = tetrominoFromLetter(letter);
    return type ? letterOf(mirrored(*type)) : letter;
}
} // namespace

void changePage(Fumen& pages, std::size_t index, const std::function<void(FumenPage&)>& change)
{
    FumenPage before = pages[index];
    change(pages[index]);
    for (std::size_t later = index + 1; later < pages.size() && before != pages[later - 1];
         ++later) {
        const FumenPage inherited = before.following();
        const FumenPage now = pages[later - 1].following();
        before = pages[later];
        if (before.cells == inherited.cells)
            pages[later].cells = now.cells;
        if (before.comment == inherited.comment)
            pages[later].comment = now.comment;
    }
}

void storeScene(Fumen& pages, std::size_t index, const Scene& scene)
{
    const Scene shown = sceneOf(pages, index);
    const Position& position = scene.position;
    const FumenPage drawn = fumenOf(Scene{scene.setup, {.board = position.board}}).front();
    const auto piecesOf = [](const Position& of) {
        return std::tie(of.current, of.hold, of.queue);
    };
    changePage(pages, index, [&](FumenPage& page) {
        std::copy_n(drawn.cells.begin(), FumenPage::rows * FumenPage::columns, page.cells.begin());
        if (piecesOf(position) != piecesOf(shown.position))
            setQuiz(page, position);
        page.details.clear();
    });
    const Scene plain = sceneOf(pages, index);
    Scene details = scene;
    // A title that only repeats the comment goes on following it, but a puzzle's is its own.
    if (!scene.puzzle && scene.title == plain.title)
        details.title.clear();
    if (writePosition(scene) != writePosition(plain))
        pages[index].details = writePosition(details);
}

void insertPage(Fumen& pages, std::size_t index, const FumenPage& page)
{
    if (pages.size() >= maxFumenPages)
        fail(QObject::tr("a fumen has at most %1 pages").arg(maxFumenPages));
    pages.insert(pages.begin() + static_cast<std::ptrdiff_t>(index), page);
}

void removePage(Fumen& pages, std::size_t index)
{
    if (pages.size() > 1)
        pages.erase(pages.begin() + static_cast<std::ptrdiff_t>(index));
}

void placePiece(FumenPage& page, Piece piece, int boardRows)
{
    page.piece = fumenPieceOf(piece, boardRows);
    if (!page.piece || !page.holdsItsPiece())
        fail(QObject::tr("the piece must lie within a fumen's %1 rows").arg(FumenPage::rows));
    for (const Point cell : page.piece->cells())
        if (page.cells[FumenPage::indexOf(cell)] != emptyCell)
            fail(QObject::tr("the piece would overlap the stack"));
}

void setQuiz(FumenPage& page, const Position& position)
{
    const QString note = page.note();
    page.comment = Quiz{
        lettersOf(position.hold),
        lettersOf(position.current),
        lettersOf(position.queue),
        {}}.toString();
    setNote(page, note);
}

void setNote(FumenPage& page, const QString& text)
{
    std::optional<Quiz> quiz = Quiz::parse(text) ? std::nullopt : Quiz::parse(page.comment);
    if (quiz)
        quiz->tail.clear();
    const QString pieces = quiz ? quiz->toString() : QString();
    page.comment = pieces.isEmpty() || text.isEmpty() ? pieces + text : pieces + u';' + text;
}

FumenPage pageAfter(const FumenPage& page)
{
    FumenPage next = page.following();
    if (!page.details.isEmpty()) {
        const Scene scene = readStoredPosition(page.details);
        next.details =
            writePosition({scene.setup, fitted({.level = scene.position.level}, scene.setup)});
    }
    return next;
}

void mirror(FumenPage& page)
{
    for (int y = -1; y < FumenPage::rows; ++y)
        std::ranges::reverse(
            std::span(page.cells).subspan(FumenPage::indexOf({0, y}), FumenPage::columns));
    for (Cell& cell : page.cells)
        cell = mirroredLetter(static_cast<char>(cell));
    if (page.piece) {
        Shape cells = page.piece->cells();
        for (Point& cell : cells)
            cell.x = FumenPage::columns - 1 - cell.x;
        page.piece = fumenPieceOn(cells, mirrored(page.piece->type));
    }
    if (std::optional<Quiz> quiz = Quiz::parse(page.comment)) {
        for (QString* letters : {&quiz->hold, &quiz->current, &quiz->queue})
            for (QChar& letter : *letters)
                letter = QLatin1Char(mirroredLetter(letter.toLatin1()));
        page.comment = quiz->toString();
    }
}
} // namespace sf
