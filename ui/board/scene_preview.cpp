#include "board/scene_preview.h"

#include "board/board_painter.h"
#include "rules/rules.h"

namespace sf {
QPixmap previewOf(const Scene& scene, const Theme& theme, double scale)
{
    const Picture picture = pictureOf(scene.position.board, traitsOf(scene.setup).hiddenRows);
    const int cell = std::min(200 / picture.columns, 400 / picture.rows);
    BoardPainter painter;
    painter.setStyle({theme, qRound(cell * scale)});
    QImage image = painter.render(picture);
    image.setDevicePixelRatio(scale);
    return QPixmap::fromImage(image);
}
} // namespace sf
