#pragma once

#include "formats/position/position_text.h"
#include "pictures/cells.h"

#include <QImage>

namespace sf::pictures {
/// Decodes a picture of any format that Qt reads. Throws `Error` if it is damaged or past the
/// limits.
QImage decode(const QByteArray& bytes);

/// A picture that may show a board. Plain margins are cut off and a large one is scaled down,
/// and grids refer to the result.
class Screenshot {
public:
    /// Throws `Error` past the limits.
    explicit Screenshot(const QImage& image);

    const QImage& image() const { return m_image; }

    /// Finds the board with no help. The grid means nothing if the doubt is `NoBoard`.
    Reading read() const;

    Reading read(const Grid& grid) const { return readCells(m_pixels, grid); }

private:
    QImage m_image;
    Pixels m_pixels;
};

/// Why a picture is refused, as the end of a sentence.
QString textOf(Doubt doubt);
/// Under Classic's rules for the NES, and otherwise Modern's. Throws `Error`.
Scene sceneOf(const Reading& reading);
/// The position in a picture, found with no help. Throws `Error` if there is any doubt of it.
Scene readScreenshot(const QByteArray& bytes);
} // namespace sf::pictures
