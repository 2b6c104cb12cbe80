#pragma once

#include "board/view.h"

#include <QImage>

namespace sf {
/// A picture of the board to share, with the pieces to come and the counts beside it.
QImage snapshotOf(const View& view);
} // namespace sf
