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
    return srs::spinByCorners(state.memory, state.piece, state.modern.kick == 5);
}

void continueStreaks(GameState& state, Feat& feat)
{
    ModernVariables& modern = state.modern;
    if (feat.rows == 0) {
        modern.combo = 0;
        return;
    }
    const bool difficult = std::popcount(feat.rows) == 4 || feat.spin != Spin::None;
    feat.backToBack = difficult && modern.backToBack;
    feat.combo = modern.combo++;
    feat.perfect = state.memory.topRow() == srs::rows;
    modern.backToBack = difficult;
}

Events clearAndScore(GameState& state, Spin spin)
{
    Feat feat{.rows = state.memory.removeFullRows(), .frame = state.frame, .spin = spin};
    const int rows = std::popcount(feat.rows);
    continueStreaks(state, feat);
    const Events events = rows > 0 ? Event::Cleared : Events();
    if (rows == 0 && spin == Spin::None)
        return events;
    state.feat = feat;
    state.cleared = rows;
    state.score += std::int64_t{pointsFor(feat, rows)} * state.level;
    state.lines += rows;
    return events | raiseLevel(state, std::max(state.level, 1 + state.lines / 10));
}
} // namespace sf
