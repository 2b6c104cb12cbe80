#include "board/scene_preview.h"

#include "board/board_painter.h"
#include "rules/rules.h"

namespace sf {
QPixmap previewOf(const Scene& scene, const Theme& theme, double scale)
{
    Memory board = scene.position.board;
    // A shape that is to be built is no secret.
    if (scene.puzzle && scene.puzzle->aim == Puzzle::Aim::Build)
        for (const PlannedPiece& piece : scene.puzzle->answer)
            for (const Point cell : piece.cells)
                board[cell] = cellOf(piece.type);
    const Picture picture = pictureOf(board, traitsOf(scene.setup).hiddenRows);
    const int cell = std::min(200 / picture.columns, 400 / picture.rows);
    BoardPainter painter;
    painter.setStyle({theme, qRound(cell * scale)});
    QImage image = painter.render(picture);
    image.setDevicePixelRatio(scale);
    return QPixmap::fromImage(image);
}
} // namespace sf
