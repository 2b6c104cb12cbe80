#pragma once

#include "pixels/pixels.h"

#include <QProcess>
#include <QRect>

#include <deque>
#include <functional>

namespace sf::video {
/// What FFmpeg is to read. Nothing but local files and devices can be named.
struct Input {
    QStringList arguments;
    /// A live source that is silent for longer has been unplugged.
    std::chrono::seconds patience{60};

    static Input file(const QString& path, const QStringList& options = {});
    /// A capture device such as `/dev/video0`, an X11 window such as `window:0x3a00007`, or a file
    /// at its own pace.
    static Input live(const QString& source);
};

/// The pictures of a video, from the `ffmpeg` program. An object is for one thread.
class Decoder {
public:
    struct Frame {
        pictures::Pixels pixels; ///< Good until the next frame is asked for.
        double seconds = 0;
    };

    /// `filter` is FFmpeg's, and comes before the crop. An empty `crop` is the whole picture.
    /// Throws `Error` if FFmpeg is not installed.
    explicit Decoder(const Input& input, const QString& filter = {}, QRect crop = {});
    ~Decoder();
    Q_DISABLE_COPY_MOVE(Decoder)

    /// Nothing at the end, or once `isCancelled` says so. Throws `Error` for a picture past the
    /// limit.
    std::optional<Frame> next(const std::function<bool()>& isCancelled);

    /// As the file states it, or 0.
    double duration() const { return m_duration; }

    /// What FFmpeg last complained of, if anything.
    const QString& complaint() const { return m_complaint; }

private:
    /// False if it can no longer come true.
    bool waitUntil(const std::function<bool()>& isReady, const std::function<bool()>& isCancelled);
    void readLog();

    QProcess m_process;
    std::chrono::seconds m_patience;
    QRect m_area;
    bool m_hasHeader = false;
    std::vector<std::uint8_t> m_planes;
    QByteArray m_log; ///< A line that is not whole yet.
    std::deque<double> m_times;
    double m_duration = 0;
    QString m_complaint;
};
} // namespace sf::video
