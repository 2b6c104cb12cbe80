#include "rules/modern_scoring.h"

#include "rules/rule_set.h"
#include "rules/srs.h"

#include <bit>

namespace sf {
namespace {
/// Before they are multiplied by the level.
int pointsFor(const Feat& feat, int rows)
{
    constexpr std::array<std::array<int, 5>, 3> bySpin{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 1600}, {400, 800, 1200, 1600}}};
    constexpr std::array<int, 5> perfectBonus{0, 800, 1200, 1800, 2000};
    int points = bySpin[static_cast<int>(feat.spin)][rows];
    if (feat.backToBack)
        points += points / 2;
    if (feat.perfect)
        points += rows == 4 && feat.backToBack ? 3200 : perfectBonus[rows];
    return points + 50 * feat.combo;
}
} // namespace

Spin spinOf(const GameState& state)
{
    if (state.piece.type != Tetromino::T || state.modern.kick == 0)
        return Spin::None;
    // Clockwise from the top left, so the front corners of state n are n and n + 1.
    constexpr std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const auto filled = [&](Point corner) {
        return !state.memory.isFree(state.piece.pivot() + corner);
    };
    if (std::ranges::count_if(corners, filled) < 3)
        return Spin::None;
    const bool bothInFront =
        filled(corners[state.piece.turn]) && filled(corners[(state.piece.turn + 1) % 4]);
    return bothInFront || state.modern.kick == 5 ? Spin::Full : Spin::Mini;
}

Events clearAndScore(GameState& state, Spin spin)
{
    ModernVariables& modern = state.modern;
    Feat feat{.rows = state.memory.removeFullRows(), .frame = state.frame, .spin = spin};
    const int rows = std::popcount(feat.rows);
    Events events;
    if (rows == 0) {
        modern.combo = 0;
    } else {
        const bool difficult = rows == 4 || spin != Spin::None;
        feat.backToBack = difficult && modern.backToBack;
        feat.combo = modern.combo++;
        feat.perfect = state.memory.topRow() == srs::rows;
        modern.backToBack = difficult;
        events = Event::Cleared;
    }
    if (rows == 0 && spin == Spin::None)
        return events;
    state.feat = feat;
    state.cleared = rows;
    state.score += std::int64_t{pointsFor(feat, rows)} * state.level;
    state.lines += rows;
    return events | raiseLevel(state, std::max(state.level, 1 + state.lines / 10));
}
} // namespace sf
