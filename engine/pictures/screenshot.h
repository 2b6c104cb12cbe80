#pragma once

#include "formats/position/position_text.h"
#include "pictures/boards.h"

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

    /// Finds the boards with no help: see `findBoards`.
    std::vector<Reading> boards() const { return findBoards(m_pixels); }

    Reading read(const Grid& grid) const { return readBoard(m_pixels, grid); }

private:
    QImage m_image;
    Pixels m_pixels;
};

/// Why a picture is refused, as the end of a sentence.
QString textOf(Doubt doubt);
/// Under Classic's rules for the NES, and otherwise Modern's. Throws `Error`.
Scene sceneOf(const Reading& reading);
/// The position on one of a picture's boards, counted from 0. Throws `Error` if there is any doubt
/// of it. Other boards, and a level that was not read, get a warning.
Scene readScreenshot(const QByteArray& bytes, std::optional<int> board, QStringList& warnings);
} // namespace sf::pictures
