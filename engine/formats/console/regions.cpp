#include "formats/console/regions.h"

#include "formats/recording/observation_json.h"
#include "formats/summary.h"
#include "formats/text.h"

#include <cmath>

namespace sf {
bool canChangeRegion(const Game& game)
{
    return isAsObserved(game) && traitsOf(game.setup()).hasRegion;
}

Game inRegion(const Game& game, Region region)
{
    if (!canChangeRegion(game))
        fail(
            QObject::tr("only a console's game that has not been played on can change its region"));
    if (game.setup().classic.region == region)
        return game;
    Setup setup = game.setup();
    setup.classic.region = region;
    const double stretch = traitsOf(setup).frameRate / traitsOf(game.setup()).frameRate;
    const auto moved = [stretch](Frame frame) {
        return 1 + static_cast<Frame>(std::lround((frame - 1) * stretch));
    };
    const Observation& past = *game.timeline().past();
    std::vector<Sighting> sightings(past.sightings().begin(), past.sightings().end());
    for (Sighting& sighting : sightings)
        sighting.frame = moved(sighting.frame);
    Venue venue = past.venue();
    venue.fingerprint = fingerprintOf(past).toStdString();
    Game changed =
        Game::observed(std::make_shared<const Observation>(setup, venue, std::move(sightings)));
    for (Bookmark bookmark : game.current().bookmarks) {
        bookmark.frame = moved(bookmark.frame);
        changed.addBookmark(bookmark);
    }
    return changed;
}
} // namespace sf
