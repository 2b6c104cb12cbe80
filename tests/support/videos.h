#pragma once

#include <QStringList>

namespace sf::test {
/// Runs FFmpeg with the quickest encoding, and fails the test if FFmpeg does. The last argument is
/// the video to write.
void makeVideo(QStringList arguments);
} // namespace sf::test
