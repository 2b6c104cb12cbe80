#include "formats/any_file.h"

#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "formats/fumen/fumen_text.h"
#include "formats/movie/fm2.h"
#include "formats/position/digit_board.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "history/queries.h"

namespace sf {
namespace {
Scene lastSceneOf(const Content& content)
{
    if (const auto* pages = std::get_if<Fumen>(&content))
        return sceneOf(*pages, pages->size() - 1);
    if (const auto* scene = std::get_if<Scene>(&content))
        return *scene;
    const Timeline& timeline = std::get<LoadedGame>(content).game.timeline();
    return {timeline.setup(), positionAt(timeline, timeline.last())};
}

Fumen pagesOf(const Content& content)
{
    if (const auto* pages = std::get_if<Fumen>(&content))
        return *pages;
    if (const auto* scene = std::get_if<Scene>(&content))
        return fumenOf(*scene);
    return fumenOf(std::get<LoadedGame>(content).game.timeline());
}

/// A position may mention a fumen in a comment. With no position there, that fumen is what is
/// meant.
Content readPastedText(const QByteArray& bytes, const Setup& defaults, QStringList& warnings)
{
    const std::optional<FumenText> fumen = findFumen(bytes.left(maxFumenLength));
    if (!fumen || bytes.startsWith("stackframe-position"))
        return readPosition(bytes, defaults, warnings);
    try {
        QStringList ofPosition;
        if (fumen->isCommentedOut)
            if (Scene scene = readPosition(bytes, defaults, ofPosition);
                scene.position.board.measure().height > 0) {
                warnings << ofPosition;
                return scene;
            }
    } catch (const Error&) {
        return readFumen(bytes, warnings);
    }
    return readFumen(bytes, warnings);
}

/// Other programs' JSON may hold a fumen or a board of digits, and is then read as text.
bool looksLikeRecording(const QByteArray& bytes)
{
    return bytes.left(4096).trimmed().startsWith('{') &&
           (bytes.contains("stackframe-") || !(looksLikeFumen(bytes) || holdsDigitBoard(bytes)));
}

bool mayBeAnimated(const InputFile& file)
{
    return file.start().startsWith("GIF") && !file.path().isEmpty();
}
} // namespace

const char* pictureFormatOf(const QByteArray& bytes)
{
    using namespace std::string_view_literals;
    const auto has = [&](std::string_view mark, qsizetype place = 0) {
        return bytes.mid(place, std::ssize(mark)).toStdString() == mark;
    };
    const std::initializer_list<std::pair<const char*, bool>> formats{
        {"PNG", has("\x89PNG")},
        {"JPEG", has("\xff\xd8\xff")},
        {"GIF", has("GIF87a") || has("GIF89a")},
        {"BMP", has("BM") && has("\0\0\0\0"sv, 6)},
        {"WebP", has("RIFF") && has("WEBP", 8)},
        {"TIFF", has("II*\0"sv) || has("MM\0*"sv)},
        {"AVIF", has("ftypavif", 4)},
        {"HEIC", has("ftypheic", 4)}};
    const auto found = std::ranges::find(formats, true, &std::pair<const char*, bool>::second);
    return found != formats.end() ? found->first : nullptr;
}

AnyFile::AnyFile(const InputFile& file, const Progress& progress)
{
    if (pictureFormatOf(file.start()) != nullptr && !mayBeAnimated(file))
        fail(QObject::tr("this is a picture; convert it to a position first"));
    for (const Source& source : allSources())
        if (source.recognises(file)) {
            m_games = source.list(file, progress);
            return;
        }
    m_bytes = file.text();
    if (m_bytes.isEmpty())
        fail(QObject::tr("it is empty"));
    if (m_bytes.startsWith("PK\3\4"))
        fail(QObject::tr(
            "this is a zip archive, perhaps a BizHawk BK2 movie; only FCEUX movies can be read"));
}

std::optional<AnyFile> unlessPicture(const InputFile& file, const Progress& progress)
{
    if (pictureFormatOf(file.start()) == nullptr)
        return AnyFile(file, progress);
    std::optional<AnyFile> games;
    QStringList showsNoGame;
    tolerate(showsNoGame, [&] { games.emplace(file, progress); });
    return games;
}

Content AnyFile::read(int index, const Setup& defaults, QStringList& warnings) const
{
    if (index < 0 || index >= count())
        fail(QObject::tr("there is no game %1; the file holds %2").arg(index + 1).arg(count()));
    const bool isRecording = m_games.empty() && looksLikeRecording(m_bytes);
    if (m_games.empty() && !isRecording && !looksLikeFm2(m_bytes))
        return readPastedText(m_bytes, defaults, warnings);
    LoadedGame loaded = !m_games.empty() ? m_games[index].load()
                        : isRecording    ? readRecording(m_bytes)
                                         : readFm2(m_bytes);
    warnings << loaded.warnings;
    return loaded;
}

LoadedGame gameOf(Content content)
{
    if (auto* loaded = std::get_if<LoadedGame>(&content))
        return std::move(*loaded);
    const auto* pages = std::get_if<Fumen>(&content);
    const Scene scene = pages != nullptr ? sceneOf(*pages, 0) : std::get<Scene>(content);
    return {Game::fromPosition(scene.setup, scene.position), {}};
}

std::optional<FileFormat> formatOfName(const QString& name)
{
    const qsizetype index =
        QStringList{"sfr", "fm2", "fumen", "txt"}.indexOf(name.section(u'.', -1).toLower());
    return index < 0 || !name.contains(u'.') ? std::nullopt
                                             : std::optional(static_cast<FileFormat>(index));
}

QByteArray writeAny(const Content& content, FileFormat format)
{
    switch (format) {
    case FileFormat::Recording:
        return writeRecording(gameOf(content).game);
    case FileFormat::Movie:
        return writeFm2(gameOf(content).game);
    case FileFormat::Fumen:
        return writeFumen(pagesOf(content)) + '\n';
    case FileFormat::Position:
        break;
    }
    return writePosition(lastSceneOf(content));
}
} // namespace sf
