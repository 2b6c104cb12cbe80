#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace sf {
/// The picture that a video has at that time. Any thread may call it. Throws `Error`.
QImage pictureOfVideo(const QString& path, int track, double seconds,
                      const std::function<bool()>& isCancelled);
void showVideoPicture(const QImage& image, const QString& title, QWidget* parent);
} // namespace sf
