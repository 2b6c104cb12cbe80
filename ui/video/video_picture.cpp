#include "video/video_picture.h"

#include "formats/text.h"
#include "formats/time_text.h"
#include "formats/video/ffmpeg.h"
#include "theme/widgets.h"

#include <QDialog>
#include <QFileInfo>
#include <QVBoxLayout>

namespace sf {
QImage pictureOfVideo(const QString& path, int track, double seconds,
                      const std::function<bool()>& isCancelled)
{
    if (!QFileInfo::exists(path))
        fail(QObject::tr("the video is no longer there"));
    video::Decoder decoder(
        video::Input::file(path, {"-ss", QString::number(seconds, 'f', 3)}, track));
    const std::optional<video::Decoder::Frame> frame = decoder.next(isCancelled);
    if (!frame)
        fail(QObject::tr("the video has no picture at %1").arg(formatTime(seconds)));
    QImage image(frame->pixels.width, frame->pixels.height, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const pictures::Colour colour = frame->pixels.at(x, y);
            image.setPixel(x, y, qRgb(colour.red, colour.green, colour.blue));
        }
    return image;
}

void showVideoPicture(const QImage& image, const QString& title, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QLabel* picture = described(makeLabel(), QObject::tr("The video's picture"));
    picture->setPixmap(QPixmap::fromImage(
        image.scaled(parent->size() * 0.8, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    (new QVBoxLayout(&dialog))->addWidget(picture);
    dialog.exec();
}
} // namespace sf
