#include "coach/classic_advisor.h"

#include "coach/first_plan.h"
#include "coach/forecast.h"
#include "coach/ranking.h"
#include "coach/tap_search.h"
#include "rules/rules.h"

#include <cmath>

namespace sf {
namespace {
Course courseOf(const GameState& state, std::optional<int> endLines)
{
    Course course = Course::of(state);
    if (endLines > state.lines && (course.setup.lineCap == 0 || endLines < course.setup.lineCap))
        course.setup.lineCap = static_cast<std::uint16_t>(*endLines);
    return course;
}

Fall fallOf(const GameState& state)
{
    // At double speed the first piece's wait is counted three times a frame, so it is long over.
    if (state.classic.doubled)
        return {0, 1, 2};
    const RuleSet& rules = ruleSetOf(state.setup.rules);
    return {rules.framesBeforeFall(state), rules.framesPerRow(state.setup, state.level), 1};
}

/// Slow pieces need no DAS, and the search would be long.
bool usesDas(const CoachSettings& settings, const Fall& fall)
{
    return settings.technique == Technique::Das && fall.framesPerRow <= 6 && fall.firstFrame <= 6;
}

const Fingers& dasFingers(Region region, bool quickTaps)
{
    static const std::array all{
        Fingers::holding(cartridge::ntsc, false), Fingers::holding(cartridge::ntsc, true),
        Fingers::holding(cartridge::pal, false), Fingers::holding(cartridge::pal, true)};
    return all[(region == Region::Pal ? 2 : 0) + (quickTaps ? 1 : 0)];
}

/// For a piece that is tapped, as a DAS player's slow ones are too.
Fingers tapFingers(const CoachSettings& hand, const Setup& setup)
{
    const int rate = static_cast<int>(std::lround(traitsOf(setup).frameRate));
    return hand.technique == Technique::Das
               ? Fingers::tapping(1, Fingers::pressInterval)
               : Fingers::tapping(std::min(hand.tapHertz, rate / 2), rate);
}

std::vector<Fingers::Grip> gripsOf(const Fingers& fingers, const GameState& state, bool coversSpawn)
{
    // The charge of a game from elsewhere is not known, and a DAS player mostly has it.
    const int charge =
        state.sight != Sight::Played && state.das == 0 ? cartridge::ntsc.dasFull : state.das;
    if (!coversSpawn)
        return {fingers.gripOf(state.held, charge)};
    std::vector<Fingers::Grip> grips{fingers.gripOf({}, charge)};
    for (const Button side : {Button::Left, Button::Right})
        if (const Fingers::Grip grip = fingers.gripOf(side, charge);
            fingers.directionOf(grip) == side)
            grips.push_back(grip);
    return grips;
}

std::vector<Reach::Target> allowedTargets(const Reach& reach, const GameState& state,
                                          bool plainMoves)
{
    const std::vector<Reach::Target> all = reach.targets();
    std::vector<Reach::Target> allowed = all;
    if (plainMoves)
        std::erase_if(allowed, [&](const Reach::Target& target) {
            return manoeuvreOf(state.memory, target.piece) != Manoeuvre::Drop;
        });
    return allowed.empty() ? all : allowed;
}
} // namespace

std::optional<std::vector<Buttons>> classicRouteTo(const GameState& state, Piece target,
                                                   const CoachSettings& hand)
{
    const Fall fall = fallOf(state);
    const Fingers taps = tapFingers(hand, state.setup);
    const Fingers& fingers =
        usesDas(hand, fall) ? dasFingers(state.setup.classic.region, !hand.plainMoves) : taps;
    const Reach reach(BitBoard(state.memory), state.piece, fall, fingers,
                      gripsOf(fingers, state, false));
    for (const Reach::Target& found : reach.targets())
        if (found.piece.cells() == target.cells())
            return reach.routeTo(found).frames;
    return std::nullopt;
}

int ClassicAdvisor::tapInterval(const Setup& setup) const
{
    // Between the six frames of a full charge and the eight of an empty one.
    if (m_settings.technique == Technique::Das)
        return setup.classic.region == Region::Ntsc ? 7 : 5;
    // Rounded up, so that the pieces to come are never expected to go faster than they can.
    return std::clamp(
        static_cast<int>(std::ceil(std::round(traitsOf(setup).frameRate) / m_settings.tapHertz)), 2,
        Pace::slowestTaps);
}

Advice ClassicAdvisor::advise(const GameState& state, const Question& question) const
{
    SearchNode root{BitBoard(state.memory),
                    outlookOf(courseOf(state, m_settings.endLines), tapInterval(state.setup),
                              m_settings.reaction)};
    const float forecast = root.outlook.stake();
    // On a low level the rest of the game dwarfs any clear, and the least doubt would drown the
    // points.
    constexpr float greatestStake = 130'000;
    if (forecast > greatestStake)
        root.outlook.pointsToCome = greatestStake;
    const ClassicModel model(m_network, m_settings.instructions);
    const Fall fall = fallOf(state);
    const Fingers taps = tapFingers(m_settings, state.setup);
    const bool das = usesDas(m_settings, fall);
    const Fingers& fingers =
        das ? dasFingers(state.setup.classic.region, !m_settings.plainMoves) : taps;
    const float chargeWorth = !das ? 0.0F : fall.framesPerRow <= 2 ? 80.0F : 25.0F;
    const std::vector<Fingers::Grip> grips = gripsOf(fingers, state, question.coversSpawn);

    Reach reach(root.board, state.piece, fall, fingers, grips);
    std::vector<Reach::Target> targets = allowedTargets(reach, state, m_settings.plainMoves);
    if (targets.empty())
        return {};
    const int age = state.piece.y * fall.framesPerRow / fall.rowsAtOnce + state.gravity;
    const int unread = std::max(m_settings.reaction - age, 0);
    std::optional<FirstPlanner> planner;
    if (question.nextIsKnown && (unread > 0 || grips.size() > 1)) {
        planner.emplace(model, root, reach, targets, unread, chargeWorth,
                        question.played ? std::optional(question.played->piece) : std::nullopt);
        if (planner->posture()) {
            reach.commit(unread, *planner->posture());
            targets = allowedTargets(reach, state, m_settings.plainMoves);
        } else {
            std::erase_if(targets, [&](const Reach::Target& target) {
                return target.piece != planner->plan().aim;
            });
        }
    }

    const Tetromino next = question.nextIsKnown ? state.next[0] : Tetromino::None;
    std::vector<Candidate> candidates;
    candidates.reserve(targets.size() + 1);
    for (const Reach::Target& target : targets)
        candidates.push_back({{target.piece},
                              candidates.size(),
                              next,
                              false,
                              0,
                              target.keepsCharge ? 0 : chargeWorth});
    if (question.played)
        addPlayed(candidates, *question.played, next);
    rankCandidates(candidates, model, root, question);
    const double scale = state.level + 1;
    for (Candidate& candidate : candidates)
        candidate.value = (candidate.value + forecast) * scale;

    std::optional<Buttons> before;
    Advice advice = adviceFrom(candidates, question, [&](std::size_t choice) {
        Reach::Route route = reach.routeTo(targets[choice]);
        before = before.value_or(route.before);
        return std::move(route.frames);
    });
    advice.beforeSpawn = question.coversSpawn ? before.value_or(Buttons()) : Buttons();
    if (next != Tetromino::None && question.played)
        advice.luck = scale * luckOf(next, candidates, model, root);
    if (next != Tetromino::None)
        for (Suggestion& suggestion : advice.best)
            if (const auto place = likeliestPlace(
                    next, model, ClassicModel::after(root, suggestion.placement.piece)))
                suggestion.line = {{*place}};
    if (!planner || unread == 0)
        return advice;
    const Suggestion& best = advice.best.front();
    advice.firstPlan = planner->plan();
    advice.firstPlan->adjustments[indexOf(next)] = best.placement.piece;
    // A good first plan that this next piece did not suit is bad luck, and no mistake.
    if (const auto cost = question.played ? planner->costByAnotherPlan(question.played->piece,
                                                                       best.placement.piece, next)
                                          : std::nullopt)
        advice.playedValue = std::max(advice.playedValue, best.value - *cost * scale);
    return advice;
}

std::array<double, 4> ClassicAdvisor::gradeThresholds(const GameState& state) const
{
    // On level 0 a needless single costs about 220 points.
    const double scale = state.level + 1;
    return {15 * scale, 100 * scale, 250 * scale, 750 * scale};
}
} // namespace sf
