#include "support/planted.h"

#include "coach/board_facts.h"
#include "coach/route.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"
#include "support/rounds.h"

namespace sf::test {
namespace {
class Player {
public:
    Player(const PlantedPlayer& player, std::uint64_t seed) : m_player(player), m_random{seed} {}

    bool sometimes(int percent) { return m_random.below(100) < percent; }

    bool shows(Flaw flaw) { return m_player.flaw == flaw && sometimes(m_player.flawPercent); }

    Placement withNoise(const GameState& state, const Placement& best)
    {
        const bool panics = state.tally.drought >= shortestDrought && shows(Flaw::DroughtPanic);
        if (panics || sometimes(m_player.noisePercent)) {
            const std::vector<Suggestion> good = Coach().advise(state, {.count = 4}).best;
            return good.size() < 2
                       ? best
                       : good[1 + m_random.below(static_cast<int>(good.size()) - 1)].placement;
        }
        return m_random.below(600) < m_player.noisePercent
                   ? shifted(state, best, sometimes(50) ? 1 : -1)
                   : best;
    }

    Placement inClassic(const GameState& state, const Placement& best)
    {
        if (std::ranges::min(best.piece.cells(), {}, &Point::x).x == 0 && shows(Flaw::LeftWall))
            return shifted(state, best, 1);
        if (shows(Flaw::NoAdjustments))
            return withNoise(state,
                             Coach().advise(state, {.nextIsKnown = false}).choice().value_or(best));
        if (state.next[0] == Tetromino::I && BoardFacts(state, best.piece).cleared() == 0 &&
            shows(Flaw::BurnsBeforeI))
            return tidiest(state, best, [&](const Placement& place) {
                return BoardFacts(state, place.piece).cleared() % 4 > 0;
            });
        return withNoise(state, best);
    }

    Placement inMatch(const GameState& state, const Placement& best)
    {
        const auto clearsNothing = [&](const Placement& place) {
            return BoardFacts(state, place.piece).cleared() == 0;
        };
        const int garbageTop = state.memory.rows() - garbage::rowsOn(state.memory);
        const auto covers = [&](const Placement& place) {
            return clearsNothing(place) &&
                   std::ranges::any_of(place.piece.cells(), [&](Point cell) {
                       return state.memory[{cell.x, garbageTop}] == emptyCell;
                   });
        };
        if (garbage::total(state.garbage) > 0 && !clearsNothing(best) && shows(Flaw::NoCancelling))
            return tidiest(state, best, clearsNothing);
        if (garbageTop < state.memory.rows() && shows(Flaw::CoversGarbage))
            return tidiest(state, best, covers);
        if (state.piece.type == Tetromino::T && (best.usesHold || best.spin != Spin::None) &&
            shows(Flaw::WastesT))
            return tidiest(state, best, [](const Placement& place) {
                return !place.usesHold && place.spin == Spin::None;
            });
        return withNoise(state, best);
    }

    /// The coach's buttons, after some thought and sometimes a needless tap each way.
    std::vector<Buttons> inRace(const Suggestion& best)
    {
        const Piece piece = best.placement.piece;
        const bool isTheRoute =
            piece.type == Tetromino::O && std::ranges::min(piece.cells(), {}, &Point::x).x == 0;
        std::vector<Buttons> before(sometimes(3) ? 50 : 5 + m_random.below(15));
        if ((isTheRoute && shows(Flaw::BadRoute)) || sometimes(m_player.noisePercent))
            before.insert(before.end(), {Button::Left, {}, Button::Right, {}});
        std::vector<Buttons> buttons = best.buttons;
        const auto hold = std::ranges::find(buttons, Buttons(Button::Hold));
        buttons.insert(hold == buttons.end() ? buttons.begin() : hold + 1, before.begin(),
                       before.end());
        return buttons;
    }

private:
    static Placement shifted(const GameState& state, const Placement& best, int columns)
    {
        return tidiest(state, best, [&](const Placement& place) {
            return place.piece.type == best.piece.type && place.piece.turn == best.piece.turn &&
                   place.piece.x == best.piece.x + columns;
        });
    }

    static Placement tidiest(const GameState& state, const Placement& otherwise,
                             const std::function<bool(const Placement&)>& isWanted)
    {
        const Choices choices(state);
        std::vector<Placement> wanted;
        std::ranges::copy_if(choices.placements(), std::back_inserter(wanted), isWanted);
        return wanted.empty() ? otherwise
                              : std::ranges::min(wanted, {}, [&](const Placement& place) {
                                    const BoardFacts board(state, place.piece);
                                    return 6 * board.holes() + board.roughness(4);
                                });
    }

    PlantedPlayer m_player;
    Random m_random;
};
} // namespace

Game plantedGame(const PlantedPlayer& planted, std::uint64_t seed)
{
    Player player(planted, seed);
    if (planted.discipline == Discipline::Match) {
        constexpr int pace = 90;
        Player rival({}, ~seed);
        return playRound(leagueSetup(Random{seed}.next()),
                         {CoachSkill::Full, pace, std::bind_front(&Player::inMatch, &player)},
                         {CoachSkill::Strong, pace, std::bind_front(&Player::withNoise, &rival)},
                         planted.mostPieces * 3600 / pace);
    }
    const bool isRace = planted.discipline == Discipline::Race;
    const std::uint64_t dice = Random{seed}.next();
    Game game = Game::fresh(isRace ? Setup{.seed = dice,
                                           .rules = Rules::Modern,
                                           .level = 1,
                                           .modern = {.goal = Goal::Sprint, .softDrop = 0}}
                                   : Setup{.seed = dice % 60'000 + 2, .level = 18});
    Timeline& timeline = game.timeline();
    const GameState& state = timeline.lastState();
    while (!state.ended() && state.tally.locks < planted.mostPieces) {
        const int piece = state.tally.pieces;
        if (const Advice advice = Coach().advise(state); !advice.best.empty()) {
            const Suggestion& best = advice.best.front();
            for (const Buttons buttons :
                 isRace ? player.inRace(best)
                        : routeTo(state, player.inClassic(state, best.placement).piece, Hand())
                              .value_or(best.buttons))
                timeline.append(buttons);
        }
        while (!state.ended() && (state.tally.pieces <= piece || !isSteerable(state)))
            timeline.append(forcedButtons(state).value_or(Buttons()));
    }
    return game;
}

std::vector<std::vector<Occasion>> plantedOccasions(const PlantedPlayer& player, int games,
                                                    std::uint64_t firstSeed)
{
    std::vector<std::vector<Occasion>> occasions(games);
    forEachInParallel(occasions.size(), coreCount(), [&](std::size_t index) {
        const Timeline timeline = plantedGame(player, firstSeed + index).timeline();
        const Study study = studyOf(timeline);
        occasions[index] =
            study.isComplete
                ? study.occasions
                : studyOf(timeline, reviewGame(timeline, Coach(), unwatched, 1).value(), Coach())
                      .occasions;
        return true;
    });
    return occasions;
}

Diagnosis diagnosisOf(Discipline discipline, std::span<const std::vector<Occasion>> games)
{
    std::vector<GameOccasions> numbered;
    for (const std::vector<Occasion>& occasions : games)
        numbered.push_back({std::ssize(numbered) + 1, occasions});
    return diagnose(discipline, numbered);
}
} // namespace sf::test
