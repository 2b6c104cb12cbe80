#include "rules/modern/scoring.h"

#include "rules/modern/garbage.h"
#include "rules/modern/srs.h"

#include <cmath>
#include <utility>

namespace sf {
namespace {
/// By spin, and then by the number of rows.
using Table = std::array<std::array<int, 5>, 3>;

int lookUp(const Table& table, const Feat& feat)
{
    return table[static_cast<int>(feat.spin)][std::min(std::popcount(feat.rows), 4)];
}

int pointsOf(const Feat& feat, Tables tables)
{
    constexpr Table guideline{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 1600}, {400, 800, 1200, 1600}}};
    constexpr Table tetrio{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}};
    constexpr std::array perfectBonus{0, 800, 1200, 1800, 2000};
    const int rows = std::min(std::popcount(feat.rows), 4);
    int points = lookUp(tables == Tables::Tetrio ? tetrio : guideline, feat);
    if (feat.backToBack)
        points += points / 2;
    if (feat.perfect && tables == Tables::Tetrio)
        points += 3500;
    else if (feat.perfect)
        points += rows == 4 && feat.backToBack ? 3200 : perfectBonus[rows];
    return points + 50 * feat.combo;
}

double attackOf(const Feat& feat, int chain, const ModernRules& rules)
{
    constexpr Table guideline{{{0, 0, 1, 2, 4}, {0, 0, 1, 6}, {0, 2, 4, 6}}};
    constexpr Table tetrio{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}};
    constexpr std::array byCombo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    double attack = lookUp(rules.tables == Tables::Tetrio ? tetrio : guideline, feat);
    if (rules.attack.singlesAttack && std::has_single_bit(feat.rows) && feat.spin == Spin::None &&
        feat.combo == 0)
        attack = 1;
    if (feat.backToBack && rules.attack.bonusGrows) {
        const double length = std::log1p(0.8 * (chain - 1));
        attack += std::floor(1 + length) + (chain > 2 ? (1 + std::fmod(length, 1)) / 3 : 0);
    } else if (feat.backToBack) {
        attack += 1;
    }
    if (rules.tables == Tables::Guideline)
        return attack + byCombo[std::min<std::size_t>(feat.combo, byCombo.size() - 1)];
    attack *= 1 + feat.combo / 4.0;
    return feat.combo > 1 ? std::max(attack, std::log1p(1.25 * feat.combo)) : attack;
}
} // namespace

LockScore scoreLock(Streaks& streaks, const Clear& clear, const ModernRules& rules,
                    double multiplier)
{
    constexpr int longest = 60'000;
    const AttackRules& attack = rules.attack;
    LockScore score{{.rows = clear.rows, .spin = clear.spin}};
    Feat& feat = score.feat;
    if (clear.rows == 0) {
        streaks.combo = 0;
        score.points = clear.spin == Spin::None ? 0 : pointsOf(feat, rules.tables);
        return score;
    }
    const bool isDifficult = std::popcount(clear.rows) == 4 || clear.spin != Spin::None;
    int gain = isDifficult ? 1 : 0;
    if (clear.perfect)
        gain = attack.perfectAdds ? gain + attack.perfectChain
                                  : std::max<int>(gain, attack.perfectChain);
    if (gain == 0 && attack.surges && streaks.chain > attack.surgeFrom) {
        const double surge =
            std::floor((streaks.chain - attack.surgeFrom + attack.surgeBase) * multiplier);
        const double third = std::round(surge / 3);
        score.attacks = {third, third, surge - 2 * third};
    }
    streaks.chain = gain > 0 ? std::min(streaks.chain + gain, longest) : 0;
    feat.combo = std::exchange(streaks.combo, std::min(streaks.combo + 1, longest));
    feat.perfect = clear.perfect;
    feat.backToBack = streaks.chain > 1 &&
                      (!clear.perfect || gain != attack.perfectChain || attack.perfectGetsBonus);
    score.points = pointsOf(feat, rules.tables);
    score.attacks[3] = attackOf(feat, streaks.chain, rules) * multiplier +
                       (attack.digBonus && clear.tookGarbage && isDifficult ? 1 : 0);
    // The guideline sends a perfect clear's bonus as part of the same attack.
    if (clear.perfect)
        score.attacks[rules.tables == Tables::Tetrio ? 4 : 3] += attack.perfectAttack * multiplier;
    feat.attack = std::min(score.attack(), 255);
    return score;
}

Clear clearRows(Memory& board, Spin spin)
{
    const int top = board.topRow();
    bool tookGarbage = false;
    for (int y = board.rows() - 1; y >= top && garbage::isGarbageRow(board, y); --y)
        tookGarbage = tookGarbage || board.isRowFull(y);
    const std::uint64_t rows = board.removeFullRows();
    return {rows, spin, rows != 0 && board.topRow() == board.rows(), tookGarbage};
}

Spin spinOf(const GameState& state)
{
    return state.modern.kick == 0 ? Spin::None
                                  : srs::spinOf(state.memory, {state.piece, state.modern.kick},
                                                state.setup.modern.rules);
}
} // namespace sf
