#include "video/video_dialog.h"

#include "formats/text.h"
#include "formats/time_text.h"
#include "formats/video/ffmpeg.h"
#include "theme/widgets.h"
#include "video/mirror.h"

#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

#include <future>

namespace sf {
std::optional<AnyFile> readWithProgress(InputFile file, const Preferences& preferences,
                                        QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QFileInfo(file.path()).fileName());
    auto* mirror = new Mirror(preferences);
    QLabel* status = makeLabel(QObject::tr("Looking for the game in the video…"));
    auto* bar = described(new QProgressBar, QObject::tr("Progress"));
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    auto* stop = new QPushButton(QObject::tr("Stop, and keep the finished games"));
    QObject::connect(stop, &QPushButton::clicked, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setSpacing(12);
    for (QWidget* widget : std::initializer_list<QWidget*>{mirror, status, bar, stop})
        layout->addWidget(widget);

    std::atomic<bool> isStopped = false;
    file.showBoard = [mirror](const Memory& board) {
        QMetaObject::invokeMethod(mirror, [mirror, board] { mirror->showBoard(board); });
    };
    const Progress progress = [&](int done, int total) {
        if (done > 0)
            QMetaObject::invokeMethod(bar, [=] {
                status->setText(QObject::tr("Read %1 of %2")
                                    .arg(formatWholeSeconds(done), formatWholeSeconds(total)));
                bar->setRange(0, total);
                bar->setValue(done);
            });
        return !isStopped;
    };
    auto reading = std::async(std::launch::async, [&] {
        const auto close =
            qScopeGuard([&] { QMetaObject::invokeMethod(&dialog, &QDialog::accept); });
        return unlessPicture(file, progress);
    });
    dialog.exec();
    isStopped = true;
    return reading.get();
}

void showVideoPicture(const QString& path, double seconds, QWidget* parent)
{
    if (!QFileInfo::exists(path))
        fail(QObject::tr("the video is no longer there"));
    video::Decoder decoder(video::Input::file(path, {"-ss", QString::number(seconds, 'f', 3)}));
    const std::optional<video::Decoder::Frame> frame = decoder.next([] { return false; });
    if (!frame)
        fail(QObject::tr("the video has no picture at %1").arg(formatTime(seconds)));
    QImage image(frame->pixels.width, frame->pixels.height, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const pictures::Colour colour = frame->pixels.at(x, y);
            image.setPixel(x, y, qRgb(colour.red, colour.green, colour.blue));
        }
    QDialog dialog(parent);
    dialog.setWindowTitle(
        QObject::tr("%1 at %2").arg(QFileInfo(path).fileName(), formatTime(seconds)));
    QLabel* picture = described(makeLabel(), QObject::tr("The video's picture"));
    picture->setPixmap(QPixmap::fromImage(
        image.scaled(parent->size() * 0.8, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    (new QVBoxLayout(&dialog))->addWidget(picture);
    dialog.exec();
}
} // namespace sf
