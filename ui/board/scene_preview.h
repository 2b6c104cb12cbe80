#pragma once

#include "formats/position/position_text.h"
#include "theme/theme.h"

#include <QPixmap>

namespace sf {
/// A position's stack, at most 200 by 400 on a screen of that scale.
QPixmap previewOf(const Scene& scene, const Theme& theme, double scale);
} // namespace sf
