#include "coach/modern/srs_search.h"

#include "coach/modern/srs_flood.h"
#include "coach/modern/srs_tall.h"

namespace sf {
namespace {
template <Tetromino Type, RotationSystem System = RotationSystem::Srs>
void listLandings(const Stack& stack, bool halfTurns, std::vector<Landing>& landings)
{
    using Places = flood::Plane;
    flood::SrsFlood<Type, System> reach;
    reach.flood(Places::freeIn(stack), halfTurns);
    std::array<Places, 4> places{};
    std::array<Places, 4> spins{};
    std::array<Places, 4> fullSpins{};
    reach.forEachTurn([&](int turn, const Places& found) { places[turn] = found; });
    if constexpr (Type == Tetromino::T)
        reach.forEachSpin([&](int turn, const Places& any, const Places& full) {
            spins[turn] = any;
            fullSpins[turn] = full;
        });
    for (int turn = 0; turn < boxOf(ShapeSet::Cartridge, Type).turns; ++turn)
        for (int lane = flood::firstLane - 1; lane < flood::firstLane + srs::columns; ++lane)
            for (unsigned rows = places[turn].rowsIn(lane); rows != 0; rows &= rows - 1) {
                const int y = std::countr_zero(rows);
                const auto spin =
                    (spins[turn].rowsIn(lane) >> y & 1) + (fullSpins[turn].rowsIn(lane) >> y & 1);
                landings.push_back({Piece::at(Type, ShapeSet::Srs, turn,
                                              {lane - flood::firstLane, srs::flipped(y)}),
                                    static_cast<Spin>(spin)});
            }
}
} // namespace

void findLandings(const Stack& stack, Piece start, Gravity gravity, Instructions instructions,
                  std::vector<Landing>& landings, const ModernRules& rules)
{
    landings.clear();
    const bool isLow =
        stack.height() <= flood::lowStack && srs::flipped(start.y) >= flood::lowStack + 4;
    // The flood is built only for AVX2, because a second copy of it would slow the build too much.
    if (!isLow || gravity == Gravity::Heavy || instructions == Instructions::Baseline ||
        rules.rotation == RotationSystem::Jstris)
        findLandingsByColumn(stack, start, gravity, rules, landings);
    else if (start.type == Tetromino::I && rules.rotation == RotationSystem::SrsPlus)
        runWideOnly([&] {
            listLandings<Tetromino::I, RotationSystem::SrsPlus>(stack, rules.halfTurns, landings);
        });
    else
        flood::withType(start.type, [&](auto type) {
            runWideOnly([&] { listLandings<type()>(stack, rules.halfTurns, landings); });
        });
    if (rules.spins == SpinRule::TSpins && rules.tables == Tables::Guideline)
        return;
    // The searches know only the guideline's T-spins. A piece that cannot move can only have been
    // rotated in.
    for (auto& [piece, spin] : landings) {
        if (spin == Spin::Full && !srs::lastKickUpgrades(piece, rules))
            spin = srs::spinByCorners(stack, piece, false);
        spin = srs::spinUnder(rules.spins, stack, piece, spin);
    }
}

void findSrsPlacements(const BitBoard& board, Piece start, std::vector<Piece>& placements)
{
    std::vector<Landing> landings;
    findLandings(Stack::ofRows([&](int y) { return board.row(y); }), start, Gravity::Light,
                 bestInstructions(), landings);
    placements.resize(landings.size());
    std::ranges::transform(landings, placements.begin(), &Landing::piece);
}
} // namespace sf
