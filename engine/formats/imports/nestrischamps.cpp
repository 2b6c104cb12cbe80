#include "formats/imports/nestrischamps.h"

#include "formats/console/narrator.h"
#include "formats/gzip.h"
#include "formats/imports/ngf_frames.h"
#include "formats/text.h"

namespace sf::console {
namespace {
/// Splits where the game's number changes for good. A lone screen with another number is misread.
std::vector<std::vector<Screen>> gamesAmong(std::vector<Screen> screens)
{
    std::erase_if(screens, [](const Screen& screen) {
        return !screen.score || !screen.lines || !screen.level;
    });
    std::vector<std::vector<Screen>> games;
    for (std::size_t index = 0; index < screens.size(); ++index) {
        const int number = screens[index].game;
        if (games.empty() || games.back().back().game != number) {
            if (index + 1 == screens.size() || screens[index + 1].game != number)
                continue;
            requireRoomAfter(games.size());
            games.emplace_back();
        }
        games.back().push_back(screens[index]);
    }
    return games;
}
} // namespace
} // namespace sf::console

namespace sf {
bool isNestrisChamps(const InputFile& file)
{
    return console::looksLikeFrames(file.bytes());
}

std::vector<ListedGame> listNestrisChamps(const InputFile& file, const Progress& /*progress*/)
{
    const QByteArray& bytes = file.bytes();
    if (bytes.size() > maxUnpackedSize)
        fail(QObject::tr("NestrisChamps frames have at most %1 MiB").arg(maxUnpackedSize >> 20));
    qsizetype skipped = 0;
    std::vector<ListedGame> games;
    for (std::vector<console::Screen>& found :
         console::gamesAmong(console::readScreens(bytes, skipped))) {
        const auto screens = std::make_shared<const std::vector<console::Screen>>(std::move(found));
        games.push_back(
            {.outcome = QObject::tr("level %1 start, %2 lines")
                            .arg(*screens->front().level)
                            .arg(*screens->back().lines),
             .seconds = console::secondsOf(*screens),
             .load = [screens, date = file.date(), isWhole = file.isWhole(), skipped] {
                 LoadedGame loaded =
                     console::gameSeenOn(*screens, {"NestrisChamps", "NES console", {}, date});
                 if (skipped > 0)
                     loaded.warnings
                         << QObject::tr("%1 damaged bytes were passed over").arg(skipped);
                 if (!isWhole)
                     loaded.warnings << QObject::tr(
                         "the gzip file is damaged or cut off, and was read up to there");
                 return loaded;
             }});
    }
    if (games.empty())
        fail(QObject::tr("these NestrisChamps frames show only pauses or menus, and no game"));
    return games;
}
} // namespace sf
