#include "coach/classic/classic_advisor.h"

#include "coach/classic/first_plan.h"
#include "coach/classic/forecast.h"
#include "coach/classic/ranking.h"

#include <cmath>

namespace sf {
namespace {
/// In points on level 0: about two needless singles.
constexpr float forTightMove = 500;

Course courseOf(const GameState& state, std::optional<int> endLines)
{
    Course course = Course::of(state);
    if (endLines > state.lines && (course.setup.lineCap == 0 || endLines < course.setup.lineCap))
        course.setup.lineCap = static_cast<std::uint16_t>(*endLines);
    return course;
}

/// The whole number of frames between two taps by which the pieces to come are searched.
int tapIntervalOf(const Hand& hand, const Setup& setup)
{
    // Between the six frames of a full charge and the eight of an empty one.
    if (hand.technique == Technique::Das)
        return setup.classic.region == Region::Ntsc ? 7 : 5;
    // Rounded up, so that they are never expected to go faster than they can.
    return std::clamp(
        static_cast<int>(std::ceil(std::round(traitsOf(setup).frameRate) / hand.tapHertz)), 2,
        Pace::slowestTaps);
}

SearchNode rootOf(const GameState& state, const Course& course, const Hand& hand)
{
    SearchNode root{BitBoard(state.memory), outlookOf(course, tapIntervalOf(hand, state.setup),
                                                      hand.reaction, course.linesToHorizon())};
    // On a low level the rest of the game dwarfs any clear, and the least doubt would drown the
    // points.
    constexpr float greatestStake = 130'000;
    if (root.outlook.stake() > greatestStake)
        root.outlook.pointsToCome = greatestStake;
    return root;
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
bool usesDas(const Hand& hand, const Fall& fall)
{
    return hand.technique == Technique::Das && fall.framesPerRow <= 6 && fall.firstFrame <= 6;
}

const Fingers& dasFingers(Region region, bool quickTaps)
{
    static const std::array all{
        Fingers::holding(cartridge::ntsc, false), Fingers::holding(cartridge::ntsc, true),
        Fingers::holding(cartridge::pal, false), Fingers::holding(cartridge::pal, true)};
    return all[(region == Region::Pal ? 2 : 0) + (quickTaps ? 1 : 0)];
}

/// For a piece that is tapped, as a DAS player's slow ones are too.
Fingers tapFingers(const Hand& hand, const Setup& setup)
{
    const int rate = static_cast<int>(std::lround(traitsOf(setup).frameRate));
    return hand.technique == Technique::Das
               ? Fingers::tapping(1, Fingers::pressInterval)
               : Fingers::tapping(std::min(hand.tapHertz, rate / 2), rate);
}

/// What a hand can do with the piece of one state.
class Steering {
public:
    Steering(const GameState& state, const Hand& hand, Precharge precharge)
        : m_state(state), m_taps(tapFingers(hand, state.setup)),
          m_fingers(usesDas(hand, fallOf(state))
                        ? dasFingers(state.setup.classic.region, hand.usesQuickTaps())
                        : m_taps),
          m_grips(gripsAtStart(precharge)),
          m_reach(BitBoard(state.memory), state.piece, fallOf(state), m_fingers, m_grips)
    {}

    Steering(const Steering&) = delete;
    Steering& operator=(const Steering&) = delete;

    Reach& reach() { return m_reach; }

    bool hasChoiceOfGrip() const { return m_grips.size() > 1; }

    std::optional<Reach::Target> targetAt(Piece piece) const
    {
        for (const Reach::Target& target : m_reach.targets())
            if (target.piece.cells() == piece.cells())
                return target;
        return std::nullopt;
    }

    /// Nothing if the route begins by pressing a button that the state has down already.
    std::optional<std::vector<Buttons>> buttonsFor(const Reach::Target& target) const
    {
        Reach::Route route = m_reach.routeTo(target);
        if (route.frames.empty() || route.frames.front().without(route.before).has(m_state.held))
            return std::nullopt;
        if ((route.frames.front() & route.before).without(m_state.held).has(sideways))
            route.frames.front() |= Button::Precharged;
        return route.frames;
    }

    /// Whether the piece misses the target if all its inputs come two frames late.
    bool isTight(const Reach::Target& target) const
    {
        constexpr int late = 2;
        const Reach::Route route = m_reach.routeTo(target);
        GameState state = m_state;
        for (int frame = 0; frame < late && state.phase == Phase::Fall; ++frame)
            step(state, {});
        state.held = route.before;
        for (auto held = route.frames.begin();
             held != route.frames.end() && state.phase == Phase::Fall; ++held)
            step(state, *held);
        return m_state.memory.dropped(state.piece).cells() != target.piece.cells();
    }

private:
    /// At its spawn a piece is judged as if the hand were ready, whatever is really held.
    std::vector<Fingers::Grip> gripsAtStart(Precharge precharge) const
    {
        const bool isAtSpawn =
            m_state.gravity == 0 &&
            m_state.piece == classicRules.spawned(m_state.piece.type, m_state.setup);
        if (precharge == Precharge::Never || !isAtSpawn)
            return {m_fingers.gripOf(m_state.held, m_state.das)};
        std::vector<Fingers::Grip> grips{m_fingers.gripOf({}, m_state.das)};
        for (const Button side : {Button::Left, Button::Right})
            if (const Fingers::Grip grip = m_fingers.gripOf(side, m_state.das);
                m_state.das > 0 && m_fingers.directionOf(grip) == side)
                grips.push_back(grip);
        return grips;
    }

    const GameState& m_state;
    Fingers m_taps;
    const Fingers& m_fingers;
    std::vector<Fingers::Grip> m_grips;
    Reach m_reach;
};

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

void markQuickTaps(Advice& advice, const GameState& state, Hand hand)
{
    hand.quickTaps = false;
    const Steering without(state, hand, Precharge::Allowed);
    for (Suggestion& suggestion : advice.best)
        suggestion.needsQuickTap = !without.targetAt(suggestion.placement.piece);
}

/// If the player began well and the next piece did not suit that beginning, it was bad luck and not
/// a mistake.
void forgiveOtherPlans(std::vector<Candidate>& candidates, const FirstPlanner& planner,
                       const Question& question)
{
    const Candidate& best = candidates.front();
    for (Candidate& candidate : candidates)
        if (const auto cost = planner.costByAnotherPlan(candidate.placement.piece,
                                                        best.placement.piece, best.following))
            candidate.value = std::max(candidate.value, best.value - *cost);
    sortListed(candidates, question);
}

/// A tight move stays the best only if it is much better than any with frames to spare.
void preferRoom(std::vector<Candidate>& candidates,
                const std::function<bool(const Candidate&)>& isTight,
                const std::function<void()>& rank)
{
    if (!isTight(candidates.front()))
        return;
    for (Candidate& candidate : candidates) {
        candidate.isTight = candidate.choice && isTight(candidate);
        candidate.handicap += candidate.isTight ? forTightMove : 0;
        candidate.value = candidate.depth = 0;
    }
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return candidate.choice.value_or(SIZE_MAX);
    });
    rank();
}

/// A tight move that came off is no worse for having been tight.
float creditForTightMove(const std::vector<Candidate>& candidates)
{
    const auto played = std::ranges::find_if(candidates, &Candidate::isPlayed);
    return played != candidates.end() && played->isTight ? forTightMove : 0;
}

/// Turns the search's values, which are over par, into the points that are still to come.
void convertToPoints(std::vector<Candidate>& candidates, double stake, double toCome, int level)
{
    const double best = candidates.front().value;
    const double kept = std::max(best + stake, 1.0);
    const double growth = toCome / stake;
    for (Candidate& candidate : candidates) {
        // A needless single costs the same whatever is to come, but a top-out costs all of it.
        const double loss = std::min(best - candidate.value, kept);
        const double share = loss / kept;
        candidate.value =
            (level + 1) * (kept * growth - loss * (1 + std::max(growth - 1, 0.0) * share));
    }
}
} // namespace

std::optional<std::vector<Buttons>> classicRouteTo(const GameState& state, Piece target,
                                                   const Hand& hand, Precharge precharge)
{
    const Steering steering(state, hand, precharge);
    const std::optional<Reach::Target> found = steering.targetAt(target);
    std::optional<std::vector<Buttons>> route = found ? steering.buttonsFor(*found) : std::nullopt;
    return route || precharge == Precharge::Never
               ? route
               : classicRouteTo(state, target, hand, Precharge::Never);
}

Advice ClassicAdvisor::advise(const GameState& state, const Question& question) const
{
    const Hand& hand = m_settings.hand;
    const Course course = courseOf(state, m_settings.endLines);
    const int tapInterval = tapIntervalOf(hand, state.setup);
    const SearchNode root = rootOf(state, course, hand);
    const ClassicModel model(m_network, m_settings.instructions);
    const Fall fall = fallOf(state);
    const float chargeWorth = !usesDas(hand, fall) ? 0.0F : fall.framesPerRow <= 2 ? 80.0F : 25.0F;
    Steering steering(state, hand, Precharge::Allowed);
    Reach& reach = steering.reach();
    std::vector<Reach::Target> targets = allowedTargets(reach, state, hand.plainMoves);
    if (targets.empty())
        return {};

    const int age = state.piece.y * fall.framesPerRow / fall.rowsAtOnce + state.gravity;
    const int unread = std::max(hand.reaction - age, 0);
    std::optional<FirstPlanner> planner;
    if (question.nextIsKnown && (unread > 0 || steering.hasChoiceOfGrip())) {
        planner.emplace(model, root, reach, targets, unread, chargeWorth,
                        question.played ? std::optional(question.played->piece) : std::nullopt);
        if (planner->posture()) {
            reach.commit(unread, *planner->posture());
            targets = allowedTargets(reach, state, hand.plainMoves);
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
    const bool tellsLuck = next != Tetromino::None && question.played;
    const float luck = tellsLuck ? luckOf(next, candidates, model, root) : 0;
    if (question.played)
        addPlayed(candidates, *question.played, next);
    const auto rank = [&] { rankCandidates(candidates, model, root, question); };
    rank();
    if (question.leavesRoom)
        preferRoom(
            candidates,
            [&](const Candidate& candidate) {
                return steering.isTight(targets[*candidate.choice]);
            },
            rank);
    if (planner && unread > 0)
        forgiveOtherPlans(candidates, *planner, question);
    convertToPoints(candidates, root.outlook.stake(), pointsToExpect(course, hand, tapInterval),
                    state.level);

    Advice advice = adviceFrom(candidates, question, [&](std::size_t choice) {
        if (auto buttons = steering.buttonsFor(targets[choice]))
            return *buttons;
        return classicRouteTo(state, targets[choice].piece, hand, Precharge::Never)
            .value_or(reach.routeTo(targets[choice]).frames);
    });
    advice.playedValue += (state.level + 1.0) * creditForTightMove(candidates);
    advice.horizon = course.horizon();
    advice.luck = (state.level + 1.0) * luck;
    if (hand.usesQuickTaps())
        markQuickTaps(advice, state, hand);
    if (next != Tetromino::None)
        for (Suggestion& suggestion : advice.best)
            if (const auto place = likeliestPlace(
                    next, model, ClassicModel::after(root, suggestion.placement.piece)))
                suggestion.line = {{*place}};
    if (planner && unread > 0) {
        advice.firstPlan = planner->plan();
        advice.firstPlan->adjustments[indexOf(next)] = advice.best.front().placement.piece;
    }
    return advice;
}

TapGaps ClassicAdvisor::tapGaps(const Setup& setup) const
{
    const Hand& hand = m_settings.hand;
    const cartridge::Timing& timing = cartridge::timingOf(setup.classic.region);
    const int repeat = timing.dasFull - timing.dasBack;
    const int tapped = std::max(static_cast<int>(std::lround(timing.frameRate)) / hand.tapHertz, 2);
    return hand.technique == Technique::Taps
               ? TapGaps{tapped, tapIntervalOf(hand, setup)}
               : TapGaps{repeat - (hand.usesQuickTaps() ? 2 : 0), Fingers::pressInterval};
}

std::vector<Placement> ClassicAdvisor::lineAfter(const GameState& state, const Placement& move,
                                                 Script pieces) const
{
    const ClassicModel model(m_network, m_settings.instructions);
    SearchNode node = ClassicModel::after(
        rootOf(state, courseOf(state, m_settings.endLines), m_settings.hand), move.piece);
    std::vector<Placement> line;
    for (; !pieces.empty(); pieces = pieces.subspan(1)) {
        const std::optional<Piece> place = pieces.size() > 1
                                               ? quickChoice(pieces[0], pieces[1], model, node)
                                               : likeliestPlace(pieces[0], model, node);
        if (!place)
            break;
        line.push_back({*place});
        node = ClassicModel::after(node, *place);
    }
    return line;
}

double ClassicAdvisor::riskAfter(const GameState& state, const Placement& move) const
{
    // A player asks about this stack at this speed, and not about a killscreen that is still to
    // come.
    Course steady = Course::of(state);
    steady.levelIsFixed = true;
    steady.setup.lineCap = 0;
    steady.setup.type = GameType::A;
    const ClassicModel model(m_network, m_settings.instructions);
    const SearchNode node = ClassicModel::after(rootOf(state, steady, m_settings.hand), move.piece);
    const std::optional<Piece> next = likeliestPlace(state.next[0], model, node);
    return next ? meanAfter(next->type, model.risks(ClassicModel::after(node, *next))) : 1;
}
} // namespace sf
