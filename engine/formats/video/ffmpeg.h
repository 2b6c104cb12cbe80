#pragma once

#include "formats/video/nut.h"
#include "pixels/pixels.h"
#include "platform/capture.h"

#include <QProcess>
#include <QRect>

#include <functional>

namespace sf::video {
/// What FFmpeg is to read. Nothing but local files and devices can be named.
struct Input {
    QStringList arguments;
    int track = 0; ///< Among the video tracks, from 0.
    /// A live source that is silent for longer has been unplugged.
    std::chrono::seconds patience{60};
    /// If set, only key frames that lie this many pictures apart are decoded, which is quick.
    std::optional<int> keyFrameSpacing;

    static Input file(const QString& path, const QStringList& options = {}, int track = 0);
    /// A capture device such as `/dev/video0`, a window such as `window:0x3a00007`, or a file
    /// at its own pace. Throws `Error` for a window that is no number.
    static Input live(const QString& source);
};

/// Nothing for a file. Throws as `Input::live`.
std::optional<platform::Capture> captureOf(const QString& source);

/// Which pictures are wanted, and which part of them.
struct Framing {
    /// FFmpeg's filter. Where the pictures change their size, all are scaled to the first that it
    /// gives.
    QString filter;
    QPoint corner; ///< Of what the filter leaves, in the whole picture.

    /// A part of pictures that are `whole` in size, or are scaled to that.
    static Framing part(QRect area, QSize whole);
};

/// What a file says of itself. A damaged one may say nothing.
struct Contents {
    double seconds = 0;
    std::vector<int> trackHeights; ///< Of each video track's first picture. Never empty.
};

Contents contentsOf(const QString& path, const std::function<bool()>& isCancelled);
/// If the key frames of an input grow, as a stream's can, their greatest size.
std::optional<QSize> grownSizeOf(const Input& input, const std::function<bool()>& isCancelled);
/// Whether this FFmpeg was built without an input device, such as `x11grab`.
bool lacksDevice(const QString& name);

/// The pictures of a video, from the `ffmpeg` program. Sizes and times come from its output and
/// success from its exit status, because its log differs between versions. An object is for one
/// thread.
class Decoder {
public:
    struct Frame {
        pictures::Pixels pixels; ///< Good until the next frame is asked for.
        double seconds = 0;
    };

    enum class Ending : std::uint8_t {
        Complete,
        Failed,      ///< FFmpeg gave up on the source.
        Interrupted, ///< It was killed, crashed or fell silent.
    };

    /// Throws `Error` if FFmpeg is not installed.
    explicit Decoder(const Input& input, const Framing& framing = {});
    ~Decoder();
    Q_DISABLE_COPY_MOVE(Decoder)

    /// Nothing at the end, or once `isCancelled` says so. Throws `Error` for a picture past the
    /// limit.
    std::optional<Frame> next(const std::function<bool()>& isCancelled);

    /// Why `next` gave nothing.
    Ending ending() const;
    /// What went wrong first, only to be quoted. Empty if nothing did.
    QString complaint() const;

private:
    bool read(std::span<std::uint8_t> bytes, const std::function<bool()>& isCancelled);

    QProcess m_process;
    QProcess m_sifter; ///< Hands key frames to `m_process`.
    std::chrono::seconds m_patience;
    QPoint m_corner;
    NutReader m_reader;
    std::vector<std::uint8_t> m_planes;
    QByteArray m_log; ///< Its start.
};
} // namespace sf::video
