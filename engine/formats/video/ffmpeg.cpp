#include "formats/video/ffmpeg.h"

#include "formats/text.h"
#include "platform/system.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace sf::video {
namespace {
QStringList wordsOf(const QString& options)
{
    return options.split(u' ');
}

void start(QProcess& process, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("AV_LOG_FORCE_NOCOLOR", "1");
    environment.remove("FFREPORT"); // It would leave a log file for each run.
    process.setProcessEnvironment(environment);
    platform::endWithThisProgram(process);
    process.start(program, wordsOf("-hide_banner -v error") + arguments);
}

void stop(QProcess& process)
{
    process.kill();
    process.waitForFinished();
}

QByteArray outputOf(QProcess& process, const std::function<bool()>& isCancelled)
{
    while (process.state() != QProcess::NotRunning && !isCancelled())
        process.waitForFinished(50);
    stop(process);
    return process.readAllStandardOutput();
}

QStringList trackOf(const Input& input)
{
    return QStringList("-nostdin") + input.arguments << "-map"
                                                     << QString("0:V:%1").arg(input.track);
}

/// Several decoders cannot pass over pictures, so an FFmpeg of its own keeps all but the wanted key
/// frames from the `reader`. Gives the arguments with which that reads them.
QStringList sift(const Input& input, QProcess& sifter, QProcess& reader)
{
    // Variable 0 holds the number of the next picture that is due.
    const QString isDropped =
        QString(R"(if(key*gte(n\,ld(0))\,0*st(0\,n+%1)\,1))").arg(*input.keyFrameSpacing);
    sifter.setStandardOutputProcess(&reader);
    sifter.setStandardErrorFile(QProcess::nullDevice());
    start(sifter, "ffmpeg",
          trackOf(input) + wordsOf("-c copy -bsf:v noise=drop=" + isDropped + " -f nut -"));
    return wordsOf("-flags2 showall -f nut -i -");
}

bool wasKilled(const QProcess& process)
{
    constexpr int afterSignal = 255;
    return process.exitStatus() == QProcess::CrashExit || process.exitCode() == afterSignal;
}
} // namespace

Input Input::file(const QString& path, const QStringList& options, int track)
{
    // The prefix keeps an odd name from being taken for an address, and the list keeps a playlist
    // off the network.
    return {options + QStringList{"-protocol_whitelist", "file", "-i",
                                  "file:" + QFileInfo(path).absoluteFilePath()},
            track};
}

std::optional<platform::Capture> captureOf(const QString& source)
{
    if (!source.startsWith("window:"))
        return platform::captureOfDevice(source);
    const quint64 window = source.section(u':', 1).toULongLong(nullptr, 0);
    if (window == 0)
        fail(QObject::tr("a window is named by its number, as in window:0x3a00007"));
    return platform::captureOfWindow(window);
}

Input Input::live(const QString& source)
{
    Input input = file(source, {"-re", "-threads", "1"});
    if (const std::optional<platform::Capture> capture = captureOf(source))
        input.arguments = QStringList{"-f", capture->format} + capture->arguments;
    input.patience = std::chrono::seconds(10);
    return input;
}

Framing Framing::part(QRect area, QSize whole)
{
    return {QString("scale=%5:%6,crop=%1:%2:%3:%4")
                .arg(area.width())
                .arg(area.height())
                .arg(area.x())
                .arg(area.y())
                .arg(whole.width())
                .arg(whole.height()),
            area.topLeft()};
}

Contents contentsOf(const QString& path, const std::function<bool()>& isCancelled)
{
    QProcess probe;
    start(probe, "ffprobe",
          wordsOf("-of json -select_streams V -show_entries stream=height:format=duration") +
              Input::file(path).arguments);
    const QJsonDocument found = QJsonDocument::fromJson(outputOf(probe, isCancelled));
    Contents contents{found["format"]["duration"].toString().toDouble(), {}};
    for (const QJsonValue track : found["streams"].toArray())
        contents.trackHeights.push_back(track["height"].toInt());
    contents.trackHeights.resize(std::max<std::size_t>(contents.trackHeights.size(), 1));
    return contents;
}

std::optional<QSize> grownSizeOf(const Input& input, const std::function<bool()>& isCancelled)
{
    QProcess probe;
    QProcess sifter;
    probe.setStandardErrorFile(QProcess::nullDevice());
    start(probe, "ffprobe",
          wordsOf("-of json -show_entries frame=width,height") + sift(input, sifter, probe));
    const QJsonArray frames =
        QJsonDocument::fromJson(outputOf(probe, isCancelled))["frames"].toArray();
    stop(sifter);
    const auto sizeOf = [](const QJsonValue& frame) {
        return QSize(frame["width"].toInt(), frame["height"].toInt());
    };
    QSize greatest = sizeOf(frames.at(0));
    for (const QJsonValue frame : frames)
        greatest = greatest.expandedTo(sizeOf(frame));
    return greatest != sizeOf(frames.at(0)) ? std::optional(greatest) : std::nullopt;
}

bool lacksDevice(const QString& name)
{
    QProcess lister;
    start(lister, "ffmpeg", {"-devices"});
    return lister.waitForFinished() && !lister.readAllStandardOutput().contains(name.toUtf8());
}

Decoder::Decoder(const Input& input, const Framing& framing)
    : m_patience(input.patience), m_corner(framing.corner)
{
    const QStringList source = input.keyFrameSpacing
                                   ? wordsOf("-nostdin -copyts") + sift(input, m_sifter, m_process)
                                   : trackOf(input);
    // Some versions leave a picture of full range as it is, unless they are told the range.
    QStringList filters{framing.filter, "scale=out_range=tv", "format=yuv420p"};
    filters.removeAll(QString());
    start(m_process, "ffmpeg",
          source + QStringList{"-vf", filters.join(u',')} +
              wordsOf("-fps_mode passthrough -enc_time_base 1:1000 -map_chapters -1 -c:v rawvideo "
                      "-f nut -write_index 0 -flush_packets 1 -"));
    if (!m_process.waitForStarted()) {
        stop(m_sifter);
        fail(QObject::tr("reading video needs the ffmpeg program; %1")
                 .arg(platform::howToGetFfmpeg()));
    }
}

Decoder::~Decoder()
{
    stop(m_sifter);
    stop(m_process);
}

std::optional<Decoder::Frame> Decoder::next(const std::function<bool()>& isCancelled)
{
    constexpr qint64 mostPixels = qint64{4096} * 2304;
    const NutReader::Source source = [&](std::span<std::uint8_t> bytes) {
        return read(bytes, isCancelled);
    };
    const std::optional<NutReader::Packet> packet =
        isCancelled() ? std::nullopt : m_reader.next(source);
    if (!packet)
        return std::nullopt;
    const auto [width, height] =
        std::pair(m_reader.pictureSize().width(), m_reader.pictureSize().height());
    if (qint64{width} * height > mostPixels)
        fail(QObject::tr("the video is %1 by %2, and the limit is 4096 by 2304")
                 .arg(width)
                 .arg(height));
    m_planes.resize(std::max(width * height + 2 * ((width + 1) / 2) * ((height + 1) / 2), 1));
    if (packet->length != m_planes.size())
        fail(QObject::tr("FFmpeg gave a picture that does not have the size that it announced"));
    if (!source(m_planes))
        return std::nullopt;
    return Frame{{width, height, {}, m_planes, m_corner.x(), m_corner.y()}, packet->seconds};
}

bool Decoder::read(std::span<std::uint8_t> bytes, const std::function<bool()>& isCancelled)
{
    constexpr qsizetype keptOfLog = 1000;
    for (const QDeadlineTimer deadline(m_patience);
         m_process.bytesAvailable() < std::ssize(bytes);) {
        if (m_process.state() == QProcess::NotRunning) {
            m_sifter.waitForFinished(1000);
            return false;
        }
        if (deadline.hasExpired() || isCancelled())
            return false;
        m_process.waitForReadyRead(50);
        m_log += m_process.readAllStandardError().left(keptOfLog - m_log.size());
    }
    m_process.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    return true;
}

Decoder::Ending Decoder::ending() const
{
    if (m_process.state() != QProcess::NotRunning || wasKilled(m_process))
        return Ending::Interrupted;
    return m_process.exitCode() != 0 || m_sifter.exitCode() != 0 || wasKilled(m_sifter)
               ? Ending::Failed
               : Ending::Complete;
}

QString Decoder::complaint() const
{
    if (m_process.state() != QProcess::NotRunning)
        return QObject::tr("no picture came for %1 seconds").arg(m_patience.count());
    if (wasKilled(m_process))
        return QObject::tr("FFmpeg was stopped, or crashed");
    static const QRegularExpression speaker(R"(^(\[[^\]]*\] *)*(file:.*: )?)");
    const QString words = QString::fromUtf8(m_log).section(u'\n', 0, 0).remove(speaker);
    if (!words.isEmpty())
        return QObject::tr("FFmpeg says: %1").arg(words.simplified().left(120));
    return m_process.exitCode() == 0
               ? QString()
               : QObject::tr("FFmpeg ended with status %1").arg(m_process.exitCode());
}
} // namespace sf::video
