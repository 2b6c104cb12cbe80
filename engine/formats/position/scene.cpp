#include "formats/position/scene.h"

#include "core/board_edits.h"
#include "core/pattern.h"
#include "formats/position/board_text.h"

namespace sf {
void Scene::setQueue(const QString& text)
{
    const bool isPattern = text.contains(u'*') || text.contains(u'[');
    Random firstDeal;
    position.queue =
        isPattern ? Pattern::parse(text.toStdString()).deal(firstDeal) : parseQueue(text);
    pattern = isPattern ? text.simplified() : QString();
}

QString Scene::queueText() const
{
    return pattern.isEmpty() ? lettersOf(position.queue) : pattern;
}

void mirror(Scene& scene)
{
    mirror(scene.position);
    for (QChar& letter : scene.pattern)
        if (const std::optional<Tetromino> type = tetrominoFromLetter(letter.unicode()))
            letter = QLatin1Char(letterOf(mirrored(*type)));
    if (!scene.pattern.isEmpty())
        scene.setQueue(scene.pattern);
    if (!scene.puzzle)
        return;
    for (PlannedPiece& piece : scene.puzzle->answer) {
        piece.type = mirrored(piece.type);
        for (Point& cell : piece.cells)
            cell.x = scene.position.board.columns() - 1 - cell.x;
        piece.cells = inReadingOrder(piece.cells);
    }
}
} // namespace sf
