#include "rules/modern/scoring.h"

#include "rules/modern/modern_setup.h"
#include "rules/rule_set.h"
#include "rules/modern/srs.h"

#include <bit>

namespace sf {
int pointsOf(const Feat& feat)
{
    const int rows = std::popcount(feat.rows);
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

int attackOf(const Feat& feat)
{
    constexpr std::array<std::array<int, 5>, 3> bySpin{
        {{0, 0, 1, 2, 4}, {0, 0, 1, 6}, {0, 2, 4, 6}}};
    constexpr std::array byCombo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    if (feat.rows == 0)
        return 0;
    return bySpin[static_cast<int>(feat.spin)][std::popcount(feat.rows)] +
           (feat.backToBack ? 1 : 0) +
           byCombo[std::min<std::size_t>(feat.combo, byCombo.size() - 1)] +
           (feat.perfect ? perfectClearAttack : 0);
}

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
    state.score += std::int64_t{pointsOf(feat)} * state.level;
    state.lines += rows;
    state.tally.attack += attackOf(feat);
    state.tally.perfectClears += feat.perfect ? 1 : 0;
    if (!modern::hasLevels(state.setup))
        return events;
    return events | raiseLevel(state, std::max(state.level, 1 + state.lines / 10));
}
} // namespace sf
