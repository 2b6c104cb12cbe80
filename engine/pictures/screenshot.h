#pragma once

#include "formats/position_text.h"
#include "pictures/cells.h"

#include <QImage>

namespace sf::pictures {
/// Decodes a PNG or a JPEG. Throws `Error` if it is damaged or past the limits.
QImage decode(const QByteArray& bytes);

/// A picture that may show a board. A large one is scaled down, and grids refer to that.
class Screenshot {
public:
    /// Throws `Error` past the limits.
    explicit Screenshot(const QImage& image);

    const QImage& image() const { return m_image; }

    std::optional<Grid> findGrid() const;

    Reading read(const Grid& grid) const { return readCells(m_pixels, grid); }

private:
    QImage m_image;
    Pixels m_pixels;
};

/// Under Classic's rules for the NES, and otherwise Modern's. Throws `Error`.
Scene sceneOf(const Reading& reading);
/// The position in a PNG or a JPEG, found with no help. Throws `Error`.
Scene readScreenshot(const QByteArray& bytes);
} // namespace sf::pictures
