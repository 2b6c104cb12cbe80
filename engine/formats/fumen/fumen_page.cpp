#include "formats/fumen/fumen_page.h"

#include <QRegularExpression>

namespace sf {
namespace {
QString takeFirst(QString& letters)
{
    QString first = letters.left(1);
    letters.remove(0, 1);
    return first;
}

void lockField(FumenPage& page)
{
    constexpr int columns = FumenPage::columns;
    if (page.piece)
        for (const Point cell : page.piece->cells())
            page.cells[FumenPage::indexOf(cell)] = cellOf(page.piece->type);
    Memory field({columns, FumenPage::rows});
    const auto garbage = std::span(page.cells).last(columns);
    std::copy_n(page.cells.begin(), field.bytes().size(), field.bytes().begin());
    field.removeFullRows();
    if (page.rises) {
        field.insertRow(FumenPage::rows - 1);
        std::ranges::swap_ranges(garbage, field.bytes().last(columns));
    }
    for (int y = 0; page.mirrors && y < FumenPage::rows; ++y)
        std::ranges::reverse(field.bytes().subspan(field.indexOf({0, y}), columns));
    std::ranges::copy(field.bytes(), page.cells.begin());
}
} // namespace

Shape FumenPiece::cells() const
{
    Shape shape = shapeOf(ShapeSet::Srs, type, 0);
    for (Point& cell : shape) {
        cell.y = -cell.y;
        for (int i = 0; i < turn; ++i)
            cell = {cell.y, -cell.x};
        cell = cell + centre;
    }
    return shape;
}

bool FumenPage::holdsItsPiece(int height) const
{
    return !piece || std::ranges::all_of(piece->cells(), [&](Point cell) {
        return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < height;
    });
}

QString FumenPage::note() const
{
    const std::optional<Quiz> quiz = Quiz::parse(comment);
    return !quiz ? comment : quiz->tail.startsWith(u';') ? comment.section(u';', 1) : quiz->tail;
}

FumenPage FumenPage::following() const
{
    FumenPage locked = *this;
    if (locks)
        lockField(locked);
    FumenPage next{.cells = locked.cells, .comment = comment, .guidelineColours = guidelineColours};
    if (std::optional<Quiz> quiz = Quiz::parse(comment)) {
        if (locks && piece)
            quiz->consume(piece->type);
        if (const QString updated = quiz->toString(); updated != comment)
            next.comment = updated;
    }
    return next;
}

std::optional<Quiz> Quiz::parse(const QString& comment)
{
    static const QRegularExpression form(
        R"(^#Q=\[([TJZOSLI]?)\]\(([TJZOSLI]?)\)([TJZOSLI]*)(.*)$)");
    if (!comment.startsWith("#Q="))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(comment.simplified().remove(u' '));
    if (!match.hasMatch())
        return std::nullopt;
    return Quiz{match.captured(1), match.captured(2), match.captured(3), match.captured(4)};
}

void Quiz::consume(Tetromino piece)
{
    const QString letter = QChar(letterOf(piece));
    if (current.isEmpty() && !hold.isEmpty() && letter != hold && queue.startsWith(letter)) {
        takeFirst(queue);
    } else if (letter != current) {
        if (hold.isEmpty() && queue.startsWith(letter))
            takeFirst(queue);
        else if (letter != hold)
            return;
        hold = current;
    }
    current = takeFirst(queue);
}

QString Quiz::toString() const
{
    Quiz shown = *this;
    if (current.isEmpty())
        shown.current = takeFirst(hold.isEmpty() ? shown.queue : shown.hold);
    return shown.current.isEmpty()
               ? tail.mid(tail.startsWith(u';') ? 1 : 0)
               : "#Q=[" + shown.hold + "](" + shown.current + ')' + shown.queue + tail;
}
} // namespace sf
