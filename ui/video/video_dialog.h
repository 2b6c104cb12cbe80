#pragma once

#include "formats/any_file.h"
#include "settings/preferences.h"

namespace sf {
/// As `unlessPicture`, behind a dialog that shows the board and can stop the reading.
std::optional<AnyFile> readWithProgress(InputFile file, const Preferences& preferences,
                                        QWidget* parent);
/// Shows the picture that a video has at that time. Throws `Error`.
void showVideoPicture(const QString& path, double seconds, QWidget* parent);
} // namespace sf
