#include "review/struggle.h"

#include "coach/board_facts.h"
#include "review/figures.h"
#include "review/kind.h"
#include "rules/standing.h"

namespace sf {
namespace {
/// Those that the player made, above any garbage.
int ownHolesAt(const Timeline& timeline, Frame frame)
{
    const GameState state = timeline.at(frame);
    const Memory& board = state.memory;
    return countHoles(board.topRow(), board.rows() - garbage::rowsOn(board),
                      [&](int y) { return board.rowBits(y); });
}

const Verdict& lastSafePieceOf(const Timeline& timeline, std::span<const Verdict> all)
{
    // For a slow hand at a high speed the risk is never small, so further back the height decides.
    constexpr int longestRisk = 50;
    const auto isSafe = [&](const Verdict& verdict) {
        return isAtSafeHeight(timeline.at(verdict.frame)) &&
               (reviewKindOf(timeline.setup()).wasSafe(verdict) ||
                all.back().number - verdict.number >= longestRisk);
    };
    const auto safe = std::find_if(all.rbegin(), all.rend(), isSafe);
    return safe != all.rend() ? *safe : all.front();
}

/// Null if the holes came only with the last few pieces, as they do in any top-out.
const Verdict* spoilerOf(const Timeline& timeline, std::span<const Verdict> all)
{
    constexpr std::size_t lastFew = 5;
    constexpr std::size_t oneMess = 6;
    constexpr std::size_t longAfter = 12;
    constexpr int lowStack = 7;
    const auto holesAt = [&](std::size_t index) { return ownHolesAt(timeline, all[index].frame); };
    std::size_t dirty = all.size();
    while (dirty > 0 && holesAt(dirty - 1) > harmlessHoles)
        --dirty;
    if (dirty == 0 || all.size() - dirty < lastFew)
        return nullptr;
    // Holes under a stack that came right down again are not what lost the game.
    if (std::ranges::any_of(all.subspan(std::min(dirty + longAfter, all.size())),
                            [&](const Verdict& later) {
                                return timeline.at(later.frame).tally.stack.height <= lowStack;
                            }))
        return nullptr;
    // An error just before may have made the first of those holes.
    const Verdict* spoiler = &all[dirty - 1];
    for (std::size_t next = dirty - 1; next > 0 && dirty - next < oneMess && holesAt(next) > 0;
         --next)
        if (all[next - 1].grade >= Grade::Inaccuracy && holesAt(next - 1) < holesAt(next))
            spoiler = &all[next - 1];
    // In a match, holes that are no error are most likely the slot for a spin.
    return traitsOf(timeline.setup()).isMatch && spoiler->grade < Grade::Inaccuracy ? nullptr
                                                                                    : spoiler;
}

/// Whether the holes with which an episode began were gone again within a few pieces.
bool wasMended(const Struggle& struggle, const Episode& episode)
{
    constexpr int soon = 3;
    const int before = ownHolesAt(struggle.timeline, episode.first.frame);
    return episode.first.finding != nullptr && episode.first.finding->head == Head::Holes &&
           std::ranges::any_of(struggle.review.verdicts, [&](const Verdict& later) {
               return later.number > episode.first.number &&
                      later.number <= episode.first.number + soon &&
                      ownHolesAt(struggle.timeline, later.frame) <= before;
           });
}

const Episode* originOf(const Struggle& struggle, std::span<const Episode> episodes, int lastSafe)
{
    constexpr int longestDecline = 45; // A stack that lasted longer had its chances after that.
    constexpr int shortly = 6;
    constexpr int dwarfs = 5;
    const Timeline& timeline = struggle.timeline;
    const Traits traits = traitsOf(timeline.setup());
    if (const Verdict* spoiler = struggle.spoiler;
        spoiler != nullptr && spoiler->number <= lastSafe + shortly * 2 &&
        struggle.verdicts.back().number - spoiler->number <= longestDecline)
        if (const Episode* mess = episodeAround(episodes, spoiler->number);
            mess != nullptr && mess->teaches)
            return mess;
    // What goes wrong just under the top was a last chance, and not where the trouble began. Nor is
    // a missed spin on a low stack. Covered garbage does its harm some pieces later.
    std::vector<const Episode*> candidates;
    for (const Episode& episode : episodes) {
        const Head head = episode.first.head();
        if (!episode.teaches ||
            episode.lastNumber < lastSafe - (head == Head::Digging ? shortly : 1))
            continue;
        const GameState state = timeline.at(episode.first.frame);
        if (!wasMended(struggle, episode) &&
            garbage::heightOnceRisen(state) < traits.board.rows - traits.hiddenRows - 2 &&
            (head != Head::Attack || !isAtSafeHeight(state)))
            candidates.push_back(&episode);
    }
    // The first that is not dwarfed by a later one.
    for (const Episode* candidate : candidates)
        if (dwarfs * candidate->cost >= std::ranges::max(candidates, {}, &Episode::cost)->cost)
            return candidate;
    return nullptr;
}
} // namespace

Hindrance hindranceIn(const Timeline& timeline, std::span<const Verdict> verdicts)
{
    Hindrance hindrance;
    std::size_t dirty = 0;
    for (const Verdict& verdict : verdicts) {
        const GameState state = timeline.at(verdict.frame);
        if (state.tally.drought >= std::max(shortestDrought, hindrance.drought) &&
            traitsOf(state.setup).dependsOnHand) {
            hindrance.drought = state.tally.drought;
            hindrance.endOfDrought = verdict.number;
        }
        dirty += state.tally.stack.holes > 0 ? 1 : 0;
        hindrance.lines += verdict.cleared;
        if (!hindrance.missedBurn && verdict.grade >= Grade::Inaccuracy && verdict.cleared == 0 &&
            verdict.stakes == Stakes::Open && !verdict.isExecution() &&
            BoardFacts(state, verdict.best.piece).cleared() > 0)
            hindrance.missedBurn = verdict.number;
    }
    hindrance.hadHoles = 2 * dirty > verdicts.size();
    hindrance.wasEverClean = dirty < verdicts.size();
    return hindrance;
}

Struggle struggleIn(const Timeline& timeline, const Review& review,
                    std::span<const Episode> episodes)
{
    const std::span<const Verdict> all = review.verdicts;
    const std::span<const Verdict> abandoned = abandonedIn(timeline, all);
    const Verdict& safe = lastSafePieceOf(timeline, all.first(all.size() - abandoned.size()));
    const Verdict* spoiler = spoilerOf(timeline, all);
    // A low stack that is full of holes is not safe.
    const Verdict* first = spoiler != nullptr ? std::min(spoiler, &safe) : &safe;
    Struggle struggle{timeline, review,  all.subspan(first - all.data()),
                      nullptr,  spoiler, abandoned};
    if (!review.isBeginners())
        struggle.origin = originOf(struggle, episodes, safe.number);
    // Holes that were nobody's error add nothing to a mistake that comes straight after them.
    constexpr int straightAfter = 6;
    if (spoiler != nullptr && struggle.origin != nullptr &&
        struggle.origin->first.number <=
            spoiler->number + (spoiler->grade < Grade::Inaccuracy ? straightAfter : 0)) {
        struggle.spoiler = nullptr;
        struggle.verdicts = all.subspan(&safe - all.data());
    }
    return struggle;
}

std::span<const Verdict> Struggle::aftermath() const
{
    if (origin == nullptr)
        return verdicts;
    return {std::ranges::upper_bound(review.verdicts, origin->first.number, {}, &Verdict::number),
            review.verdicts.end()};
}

const Verdict* Struggle::worstOfAftermath() const
{
    const Verdict* worst = nullptr;
    for (const Verdict& verdict : aftermath())
        if (verdict.isMistake() && verdict.stakes == Stakes::Open && &verdict != spoiler &&
            (worst == nullptr || verdict.loss > worst->loss))
            worst = &verdict;
    return review.isBeginners() ? nullptr : worst;
}
} // namespace sf
