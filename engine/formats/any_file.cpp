#include "formats/any_file.h"

#include "formats/digit_board.h"
#include "formats/fm2.h"
#include "formats/fumen.h"
#include "formats/fumen_games.h"
#include "formats/fumen_text.h"
#include "formats/recording.h"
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
} // namespace

Content readAny(const QByteArray& file, const Setup& defaults)
{
    QStringList ignored;
    return readAny(file, defaults, ignored);
}

Content readAny(const QByteArray& file, const Setup& defaults, QStringList& warnings)
{
    const QByteArray bytes = withoutByteOrderMark(file);
    if (bytes.isEmpty())
        fail(QObject::tr("it is empty"));
    if (bytes.startsWith("PK\3\4"))
        fail(QObject::tr(
            "this is a zip archive, perhaps a BizHawk BK2 movie; only FCEUX movies can be read"));
    const bool isRecording = looksLikeRecording(bytes);
    if (!isRecording && !looksLikeFm2(bytes))
        return readPastedText(bytes, defaults, warnings);
    LoadedGame loaded = isRecording ? readRecording(bytes) : readFm2(bytes);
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
