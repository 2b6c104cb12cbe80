#include "formats/any_file.h"

#include "formats/fm2.h"
#include "formats/fumen.h"
#include "formats/fumen_games.h"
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
} // namespace

Content readAny(const QByteArray& file, const Setup& defaults)
{
    const QByteArray bytes = withoutByteOrderMark(file);
    if (bytes.isEmpty())
        fail(QObject::tr("it is empty"));
    if (bytes.startsWith("PK\3\4"))
        fail(QObject::tr(
            "this is a zip archive, perhaps a BizHawk BK2 movie; only FCEUX movies can be read"));
    if (bytes.left(4096).trimmed().startsWith('{'))
        return readRecording(bytes);
    if (looksLikeFm2(bytes))
        return readFm2(bytes);
    if (looksLikeFumen(bytes) && !bytes.startsWith("stackframe-position"))
        return readFumen(bytes);
    return readPosition(bytes, defaults);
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
