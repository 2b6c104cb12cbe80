#include "formats/video/ffmpeg.h"

#include "formats/text.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

namespace sf::video {
Input Input::file(const QString& path, const QStringList& options)
{
    // The prefix keeps an odd name from being taken for an address, and the list keeps a playlist
    // off the network.
    return {options + QStringList{"-protocol_whitelist", "file", "-i",
                                  "file:" + QFileInfo(path).absoluteFilePath()}};
}

Input Input::live(const QString& source)
{
    constexpr std::chrono::seconds patience{10};
    if (source.startsWith("window:"))
        return {{"-f", "x11grab", "-framerate", "60", "-draw_mouse", "0", "-probesize", "32",
                 "-window_id", QString::number(source.mid(7).toUInt(nullptr, 0)), "-i",
                 qEnvironmentVariable("DISPLAY")},
                patience};
    // Cheap devices are fast only at a small size. The driver takes the nearest that it has.
    if (source.startsWith("/dev/"))
        return {{"-f", "v4l2", "-video_size", "720x480", "-framerate", "60", "-i", source},
                patience};
    return {file(source, {"-re", "-threads", "1"}).arguments, patience};
}

Decoder::Decoder(const Input& input, const QString& filter, QRect crop)
    : m_patience(input.patience), m_area(crop)
{
    QStringList filters{filter, "showinfo=checksum=0"};
    if (!crop.isEmpty())
        filters.insert(1, QString("crop=%1:%2:%3:%4")
                              .arg(crop.width())
                              .arg(crop.height())
                              .arg(crop.x())
                              .arg(crop.y()));
    filters.removeAll(QString());
    m_process.start("ffmpeg",
                    QStringList{"-nostdin", "-hide_banner", "-nostats", "-loglevel", "level+info"} +
                        input.arguments +
                        QStringList{"-map", "0:V:0", "-vf", filters.join(u','), "-vsync",
                                    "passthrough", "-pix_fmt", "yuv420p", "-f", "rawvideo",
                                    "-flush_packets", "1", "-"});
    if (!m_process.waitForStarted())
        fail(QObject::tr("reading video needs the ffmpeg program; on Debian or Ubuntu, install it "
                         "with: sudo apt install ffmpeg"));
}

Decoder::~Decoder()
{
    m_process.kill();
    m_process.waitForFinished();
}

std::optional<Decoder::Frame> Decoder::next(const std::function<bool()>& isCancelled)
{
    constexpr qint64 mostPixels = qint64{4096} * 2304;
    if (!waitUntil([this] { return !m_times.empty(); }, isCancelled))
        return std::nullopt;
    const qint64 width = m_area.width();
    const qint64 height = m_area.height();
    if (width * height > mostPixels || m_area.isEmpty())
        fail(QObject::tr("the video is %1 by %2, and the limit is 4096 by 2304")
                 .arg(width)
                 .arg(height));
    const qint64 size = width * height + 2 * ((width + 1) / 2) * ((height + 1) / 2);
    m_planes.resize(size);
    if (!waitUntil([&] { return m_process.bytesAvailable() >= size; }, isCancelled))
        return std::nullopt;
    m_process.read(reinterpret_cast<char*>(m_planes.data()), size);
    const double seconds = m_times.front();
    m_times.pop_front();
    return Frame{{m_area.width(), m_area.height(), {}, m_planes, m_area.x(), m_area.y()}, seconds};
}

bool Decoder::waitUntil(const std::function<bool()>& isReady,
                        const std::function<bool()>& isCancelled)
{
    for (const QDeadlineTimer deadline(m_patience); !isCancelled();
         m_process.waitForReadyRead(50)) {
        readLog();
        if (isReady())
            return true;
        if (deadline.hasExpired())
            m_complaint = QObject::tr("no picture came for %1 seconds").arg(m_patience.count());
        if (deadline.hasExpired() || m_process.state() == QProcess::NotRunning)
            break;
    }
    return false;
}

void Decoder::readLog()
{
    static const QRegularExpression picture(
        R"(^\[Parsed_showinfo.* pts: *\S+ pts_time:(\S+) .* s:(\d+)x(\d+))");
    static const QRegularExpression duration(R"(^\[info\]   Duration: (\d+):(\d+):([\d.]+))");
    m_log += m_process.readAllStandardError();
    for (qsizetype end = 0; (end = m_log.indexOf('\n')) >= 0; m_log.remove(0, end + 1)) {
        const QString line = QString::fromUtf8(m_log.first(end));
        if (const QRegularExpressionMatch shown = picture.match(line); shown.hasMatch()) {
            m_times.push_back(shown.captured(1).toDouble());
            // FFmpeg scales later pictures to the size of the first.
            if (!std::exchange(m_hasHeader, true))
                m_area.setSize({shown.captured(2).toInt(), shown.captured(3).toInt()});
        } else if (const QRegularExpressionMatch stated = duration.match(line); stated.hasMatch()) {
            m_duration = 3600 * stated.captured(1).toDouble() + 60 * stated.captured(2).toDouble() +
                         stated.captured(3).toDouble();
        } else if (line.contains("[error] ") || line.contains("[fatal] ")) {
            m_complaint = line.section("] ", -1).section(": ", -1).simplified().left(120);
        }
    }
}
} // namespace sf::video
