#include "formats/console/facts.h"

#include "formats/console/levels.h"
#include "formats/console/speed.h"
#include "formats/recording/observation_json.h"
#include "formats/summary.h"
#include "formats/text.h"
#include "rules/classic/cartridge.h"

#include <cmath>

namespace sf {
namespace {
/// An observed game, taken apart to be changed.
class Retelling {
public:
    explicit Retelling(const Game& game)
        : m_original(game), m_setup(game.setup()), m_venue(game.timeline().past()->venue()),
          m_sightings(game.timeline().past()->sightings().begin(),
                      game.timeline().past()->sightings().end())
    {}

    Venue& venue() { return m_venue; }

    void setOpen(OpenFact fact, bool isOpen)
    {
        m_venue.openFacts = isOpen ? m_venue.openFacts | fact : m_venue.openFacts.without(fact);
    }

    void setRegion(Region region) { m_setup.classic.region = region; }

    void setDoubleFrom(int level) { m_setup.classic.doubleFrom = static_cast<std::uint8_t>(level); }

    /// `levelOf` is asked wherever play comes into sight. The levels and points of the clears
    /// follow from that.
    void setLevels(const std::function<int(const console::LevelEvidence&)>& levelOf)
    {
        seen::Counts before;
        std::optional<seen::Counts> now;
        for (Sighting& sighting : m_sightings) {
            if (auto* jump = std::get_if<seen::Jump>(&sighting.what)) {
                before = jump->counts;
                jump->counts.level = levelOf({before.level, before.lines, now});
                if (!std::exchange(now, jump->counts))
                    m_setup.level = std::min(now->level, traitsOf(m_setup).maxStartLevel);
            } else if (auto* lock = std::get_if<seen::Lock>(&sighting.what);
                       lock != nullptr && now) {
                const seen::Counts told = lock->counts;
                if (now->level != before.level)
                    lock->counts.level = console::levelAfter(*now, told.lines);
                const int rows = std::min(std::abs(told.lines - before.lines), 4);
                lock->counts.score +=
                    now->score - before.score +
                    std::int64_t{cartridge::linePoints[rows]} * (lock->counts.level - told.level);
                before = told;
                now = lock->counts;
            } else if (auto* end = std::get_if<seen::End>(&sighting.what); end != nullptr && now) {
                end->score += now->score - before.score;
            }
        }
    }

    Game game() const
    {
        const double stretch = traitsOf(m_setup).frameRate / traitsOf(m_original.setup()).frameRate;
        const auto moved = [stretch](Frame frame) {
            return 1 + static_cast<Frame>(std::lround((frame - 1) * stretch));
        };
        std::vector<Sighting> sightings = m_sightings;
        for (Sighting& sighting : sightings)
            sighting.frame = moved(sighting.frame);
        Game changed = Game::observed(
            std::make_shared<const Observation>(m_setup, m_venue, std::move(sightings)));
        addMovedNotes(changed, m_original, moved);
        return changed;
    }

private:
    const Game& m_original;
    Setup m_setup;
    Venue m_venue;
    std::vector<Sighting> m_sightings;
};
} // namespace

bool isConsoleGame(const Game& game)
{
    return isAsObserved(game) && traitsOf(game.setup()).hasRegion;
}

ConsoleFacts factsOf(const Game& game)
{
    const ClassicSetup& console = game.setup().classic;
    return {console.region, game.timeline().at(game.timeline().first()).level, console.doubleFrom};
}

Game withFacts(const Game& game, const ConsoleFacts& facts)
{
    if (!isConsoleGame(game))
        fail(QObject::tr("only a console's game that has not been played on can change its region, "
                         "level or speed"));
    Retelling told(game);
    told.venue().fingerprint = fingerprintOf(*game.timeline().past()).toStdString();
    if (facts.region) {
        told.setRegion(*facts.region);
        told.setOpen(OpenFact::Region, false);
    }
    if (facts.level && facts.level != factsOf(game).level)
        told.setLevels([&](const console::LevelEvidence& evidence) {
            return evidence.beforeGap ? console::levelAfter(*evidence.beforeGap, evidence.lines)
                                      : *facts.level;
        });
    if (facts.level)
        told.setOpen(OpenFact::Level, false);
    if (facts.doubleFrom) {
        told.setDoubleFrom(*facts.doubleFrom);
        told.setOpen(OpenFact::DoubleSpeed, false);
    }
    return told.game();
}

Game reconsidered(const Game& game)
{
    Retelling told(game);
    told.setLevels([&](const console::LevelEvidence& evidence) {
        const console::LevelReading reading = console::levelFrom(evidence);
        if (!reading.isSure)
            told.setOpen(OpenFact::Level, true);
        return reading.level;
    });
    const console::Speed speed = console::speedOf(*told.game().timeline().past());
    told.setDoubleFrom(speed.doubleFrom.value_or(0));
    told.setOpen(OpenFact::DoubleSpeed, !speed.doubleFrom);
    if (told.venue().fingerprint.empty()) {
        told.setRegion(speed.region.value_or(game.setup().classic.region));
        told.setOpen(OpenFact::Region, !speed.region);
    }
    return told.game();
}

void addMovedNotes(Game& game, const Game& reading, const std::function<Frame(Frame)>& moved)
{
    Branch notes = reading.current();
    notes.timeline = game.timeline();
    for (Bookmark& bookmark : notes.bookmarks)
        bookmark.frame =
            std::clamp(moved(bookmark.frame), game.timeline().first(), game.timeline().last());
    game.addNotesOf(Game(std::move(notes)));
}

QStringList assumptionsAbout(const Observation& game)
{
    const Flags<OpenFact> open = game.venue().openFacts;
    QStringList assumptions;
    if (open.has(OpenFact::Region))
        assumptions
            << QObject::tr(
                   "nothing shows whether the console was NTSC or PAL, so it is taken as %1")
                   .arg(game.setup().classic.region == Region::Pal ? "PAL" : "NTSC");
    if (open.has(OpenFact::Level))
        assumptions << QObject::tr("the counters leave more than one level possible, so the game "
                                   "is taken to begin on %1")
                           .arg(game.at(game.first()).level);
    if (open.has(OpenFact::DoubleSpeed))
        assumptions << QObject::tr(
            "too little of level 39 is seen to tell its speed, so it is taken to be the usual one");
    return assumptions;
}
} // namespace sf
