#include "training/solution_pages.h"

#include "coach/line.h"
#include "core/puzzle.h"
#include "formats/text.h"

#include <QObject>

namespace sf {
namespace {
Memory fieldOf(const FumenPage& page)
{
    Memory field(srs::boardSize);
    for (int y = 0; y < FumenPage::rows; ++y)
        for (int x = 0; x < FumenPage::columns; ++x)
            field[{x, srs::flipped(y)}] = page.cells[FumenPage::indexOf({x, y})];
    return field;
}

PlannedPiece place(const FumenPiece& given, Layout& layout)
{
    Shape cells = given.cells();
    for (Point& cell : cells)
        cell.y = srs::flipped(cell.y);
    const std::optional<perfect::Tile> tile =
        perfect::Tile::of({given.type, inReadingOrder(cells)});
    const std::optional<Piece> piece = tile ? tile->after(0) : std::nullopt;
    if (!piece || !layout.board().fits(*piece))
        fail(QObject::tr("its %1 overlaps other cells, or leaves the field")
                 .arg(letterOf(given.type)));
    const PlannedPiece planned = layout.planned(*piece);
    if (srs::flipped(planned.cells.front().y) >= perfect::Problem::tallest)
        fail(QObject::tr("the build is taller than %1 rows").arg(perfect::Problem::tallest));
    layout.place(*piece);
    return planned;
}
} // namespace

std::vector<perfect::Build> buildsIn(const Fumen& pages)
{
    const auto locksPiece = [](const FumenPage& page) { return page.piece && page.locks; };
    const bool isPictures = std::ranges::none_of(pages, locksPiece);
    std::vector<perfect::Build> pictures;
    std::vector<PlannedPiece> pieces;
    Layout layout(fieldOf(pages.front()));
    for (int number = 1; const FumenPage& page : pages)
        at(QObject::tr("page %1").arg(number++), [&] {
            if (isPictures)
                pictures.push_back(perfect::Build::ofPicture(fieldOf(page)));
            else if (page.piece && page.locks)
                pieces.push_back(place(*page.piece, layout));
        });
    return isPictures ? pictures : std::vector{perfect::Build::of(fieldOf(pages.front()), pieces)};
}

QString shareText(std::size_t part, std::size_t all)
{
    return QObject::tr("%1%").arg(100.0 * static_cast<double>(part) /
                                      static_cast<double>(std::max<std::size_t>(all, 1)),
                                  0, 'f', 2);
}

Fumen pagesOf(const perfect::Problem& problem, const perfect::Paths& paths,
              std::span<const int> solutions)
{
    if (problem.height > FumenPage::rows)
        fail(QObject::tr("a fumen has only %1 rows").arg(FumenPage::rows));
    FumenPage field;
    for (int y = 0; y < problem.height; ++y)
        for (int x = 0; x < FumenPage::columns; ++x)
            field.cells[FumenPage::indexOf({x, y})] =
                problem.stack.isFree({x, srs::flipped(y)}) ? emptyCell : garbageCell;
    Fumen pages;
    for (const int index : solutions) {
        const perfect::Solution& solution = paths.solutions[index];
        FumenPage& page = pages.emplace_back(field);
        page.comment = QString("%1 (%2/%3)")
                           .arg(shareText(solution.serves.size(), paths.queues.size()))
                           .arg(solution.serves.size())
                           .arg(paths.queues.size());
        for (const PlannedPiece& piece : solution.pieces)
            for (const Point cell : piece.cells)
                page.cells[FumenPage::indexOf({cell.x, srs::flipped(cell.y)})] = cellOf(piece.type);
    }
    return pages;
}
} // namespace sf
