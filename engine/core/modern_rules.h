#pragma once

#include <cstdint>

namespace sf {
inline constexpr int maxPreviews = 5;

/// `Jstris` is SRS with that game's half turns. It is for its replays and the solver, not for play.
enum class RotationSystem : std::uint8_t { Srs, SrsPlus, Jstris };
/// With `Extra`, as on TETR.IO, pieces spawn a row higher and may lock above the visible board.
enum class Headroom : std::uint8_t { Standard, Extra };
/// Which rotations are spins. Beyond T-spins, a piece that cannot move at all can be one. The names
/// are TETR.IO's, and "plus" extends that to a T without three filled corners.
enum class SpinRule : std::uint8_t {
    TSpins,
    TSpinsPlus,
    AllMini,
    AllMiniPlus,
    All,
    AllPlus,
    MiniOnly,
    None
};
/// How each bag of seven pieces is shuffled.
enum class Shuffle : std::uint8_t { Own, Benchmark, Tetrio, TetrioWithoutSzoFirst };
/// Whose tables give the points and the attack of a clear, and who chooses the garbage's holes.
enum class Tables : std::uint8_t { Guideline, Tetrio };

struct AttackRules {
    bool bonusGrows = false; ///< The back-to-back bonus grows with the chain.
    bool surges = false;     ///< A long back-to-back chain sends a surge when it breaks.
    std::uint8_t surgeFrom = 4;
    std::uint8_t surgeBase = 0;
    std::uint8_t perfectAttack = 10;
    std::uint8_t perfectChain = 0; ///< What a perfect clear counts for in a back-to-back chain.
    bool perfectAdds = true;       ///< It counts on top of the clear itself.
    bool perfectGetsBonus = false; ///< It gets the bonus even if it alone kept the chain going.
    bool digBonus = false;         ///< A tetris or a spin through garbage sends one more row.
    bool singlesAttack = false;    ///< A single that starts a combo sends a row, as in Quick Play.
    std::uint8_t openerPieces = 0; ///< For this many pieces, an attack cancels twice as much.
    std::uint16_t percent = 100;   ///< Every attack is multiplied by this.
    std::uint16_t growsAfter = 0;  ///< In seconds.
    std::uint16_t growth = 0;      ///< Of that multiplier, in thousandths a second.

    bool operator==(const AttackRules&) const = default;
};

struct GarbageRules {
    std::uint8_t mostAtOnce = 8;  ///< Rows that one lock can bring.
    std::uint8_t mostWaiting = 4; ///< Further attacks join the newest.
    std::uint16_t travel = 0;     ///< Frames before an attack can rise.
    bool rowByRow = false;        ///< Rows rise one at a time, while the next piece is in play.
    std::uint8_t rowFrames = 5;
    std::uint8_t pauseAfterClear = 12;
    std::uint8_t changeBetween = 100; ///< The chance in per cent of a new hole between attacks.
    std::uint8_t changeWithin = 0;    ///< The same, between the rows of one attack.
    bool neverSameHole = false;

    bool operator==(const GarbageRules&) const = default;
};

/// Everything in which games under the Modern rules can differ, apart from the player's handling
/// and the goal. Play, imports and the coach's search all go by this value.
struct ModernRules {
    RotationSystem rotation = RotationSystem::Srs;
    bool halfTurns = true;
    Headroom headroom = Headroom::Standard;
    SpinRule spins = SpinRule::TSpins;
    Shuffle shuffle = Shuffle::Own;
    Tables tables = Tables::Guideline;
    AttackRules attack;
    GarbageRules garbage;
    std::uint8_t previews = maxPreviews; ///< How many of the next pieces the player is shown.

    bool operator==(const ModernRules&) const = default;
};

inline constexpr ModernRules guidelineRules;
/// What the benchmarks, the placement count and the bot protocol assume.
inline constexpr ModernRules quarterTurnRules{.halfTurns = false};
/// What a TETR.IO file means by the options that it leaves out.
inline constexpr ModernRules tetrioRules{.rotation = RotationSystem::SrsPlus,
                                         .headroom = Headroom::Extra,
                                         .shuffle = Shuffle::Tetrio,
                                         .tables = Tables::Tetrio,
                                         .garbage = {.mostWaiting = 8, .travel = 20}};
/// Tetra League's rules in season 2.
inline constexpr ModernRules leagueRules = [] {
    ModernRules rules = tetrioRules;
    rules.spins = SpinRule::AllMiniPlus;
    rules.attack = {.surges = true,
                    .surgeBase = 3,
                    .perfectAttack = 5,
                    .perfectChain = 1,
                    .perfectAdds = false,
                    .perfectGetsBonus = true,
                    .digBonus = true,
                    .openerPieces = 14,
                    .growsAfter = 180,
                    .growth = 8};
    return rules;
}();
} // namespace sf
