#include "formats/imports/nestrischamps.h"

#include "formats/console/demonstration.h"
#include "formats/console/game_starts.h"
#include "formats/console/narrator.h"
#include "formats/console/poses.h"
#include "formats/gzip.h"
#include "formats/imports/ngf_frames.h"
#include "formats/text.h"

namespace sf::console {
namespace {
/// A misread counter or board is back after a few screens, and a game that has begun anew is not.
bool staysBehind(std::span<const Screen> before, std::span<const Screen> later)
{
    const auto progressOf = [](const Screen& screen) {
        return std::pair(screen.score, filledCellsOf(screen).count());
    };
    const auto soon = progressOf(later[std::min<std::size_t>(later.size() - 1, 10)]);
    return std::ranges::all_of(before.last(std::min<std::size_t>(before.size(), 3)),
                               [&](const Screen& screen) { return soon < progressOf(screen); });
}

/// Splits where the game's number changes for good, or the screens show that another game has
/// begun. A lone screen with another number is misread.
std::vector<std::vector<Screen>> gamesAmong(std::vector<Screen> screens)
{
    constexpr double longestSilence = 1.5;
    std::erase_if(screens, [](const Screen& screen) {
        return !screen.score || !screen.lines || !screen.level;
    });
    std::vector<std::vector<Screen>> games;
    GameStarts starts;
    for (std::size_t index = 0; index < screens.size(); ++index) {
        const Screen& screen = screens[index];
        std::vector<Screen> opening;
        bool isNew = games.empty() || games.back().back().game != screen.game;
        if (isNew && (index + 1 == screens.size() || screens[index + 1].game != screen.game))
            continue;
        if (isNew) {
            starts = {};
            starts.isNewGame(screen, true);
        } else if (std::vector<Screen>& game = games.back(); starts.isNewGame(
                       screen, screen.milliseconds < game.back().milliseconds ||
                                   secondsBetween(game.back(), screen) > longestSilence)) {
            // It takes a second screen to be sure, so the first has gone to the game before.
            const auto last = std::find_if_not(game.rbegin(), game.rend() - 1, isFresh);
            isNew = staysBehind({game.begin(), last.base()}, std::span(screens).subspan(index));
            if (isNew) {
                opening.assign(last.base(), game.end());
                game.erase(last.base(), game.end());
            }
        }
        if (isNew) {
            requireRoomAfter(games.size());
            games.push_back(std::move(opening));
        }
        games.back().push_back(screen);
    }
    return games;
}

/// Only a short game on level 0 can be, so no other has to be followed to find out.
bool showsDemonstration(std::span<const Screen> screens)
{
    QStringList problems;
    bool shows = false;
    if (screens.back().level <= 1 && screens.back().lines < 20)
        tolerate(problems,
                 [&] { shows = isDemonstration(*gameSeenOn(screens, {}).game.timeline().past()); });
    return shows;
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
        if (console::showsDemonstration(found))
            continue;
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
        fail(QObject::tr("these NestrisChamps frames show only pauses, menus or the title screen's "
                         "demonstration, and no game"));
    return games;
}
} // namespace sf
