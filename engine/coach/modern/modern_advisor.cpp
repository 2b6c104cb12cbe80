#include "coach/modern/modern_advisor.h"

#include "coach/modern/beam.h"
#include "coach/modern/chance.h"
#include "coach/modern/finesse_route.h"
#include "coach/perfect/known_clears.h"
#include "rules/modern/garbage.h"
#include "rules/modern/modern_frame.h"

#include <utility>

namespace sf {
namespace modern {
Situation situationOf(const GameState& state)
{
    Situation situation{.stack = Stack::of(state.memory),
                        .hold = state.hold,
                        .streaks = state.modern.streaks,
                        .digs = state.setup.modern.goal == Goal::Dig,
                        .fights = state.setup.modern.goal == Goal::Versus};
    situation.forgetChainLength(state.setup.modern.rules);
    if (situation.digs || situation.fights)
        situation.garbage = garbage::rowsOn(state.memory);
    constexpr Frame framesForAPiece = 15;
    constexpr int hopeless = 100;
    situation.waiting = std::min(garbage::total(state.garbage), hopeless);
    for (const WaitingAttack& attack : state.garbage.waiting)
        if (attack.due > state.frame + framesForAPiece)
            situation.travelling =
                std::min<int>(situation.travelling + attack.rows, situation.waiting);
    if (const std::optional<int> left = linesLeft(state);
        left && state.setup.modern.goal != Goal::Marathon)
        situation.linesLeft = std::clamp(*left, 1, 254);
    return situation;
}

Horizon horizonOf(const GameState& state, int previews)
{
    previews = std::min<int>(previews, state.setup.modern.rules.previews);
    Horizon horizon{{state.piece.type}, 1 + previews, 0, &state.setup.modern.rules};
    std::copy_n(state.next.begin(), previews, horizon.pieces.begin() + 1);
    // Typed pieces come from no bag.
    if (previews == maxPreviews && state.scriptUsed == 0 && !state.setup.drills.has(Drill::Drought))
        horizon.bag = state.modern.bag;
    if (std::has_single_bit(horizon.bag))
        horizon.pieces[horizon.count++] =
            tetrominoes[std::countr_zero(std::exchange(horizon.bag, 0))];
    return horizon;
}
} // namespace modern

namespace {
using namespace modern;

Beam::Effort effortOf(CoachSkill skill, ValueUnit unit)
{
    constexpr std::array<Beam::Effort, 4> bySkill{{{1, 1}, {6, 3}, {6, 3}, {50}}};
    if (skill == CoachSkill::Full && unit == ValueUnit::Pieces)
        return {70};
    if (skill == CoachSkill::Full && unit == ValueUnit::Chance)
        return {45};

    return bySkill[static_cast<int>(skill)];
}

/// Now and then a weaker player lets go a column early or late, as people do. The same position
/// always gets the same slip.
std::optional<Placement> misdropOf(const Placement& meant, const GameState& state, CoachSkill skill,
                                   std::span<const Placement> moves)
{
    constexpr std::array oneIn{30, 45, 70};
    Random random{Stack::of(state.memory).hash() + state.tally.locks};
    if (skill == CoachSkill::Full || random.below(oneIn[static_cast<int>(skill)]) != 0)
        return std::nullopt;
    const int x = meant.piece.x + (random.below(2) == 0 ? -1 : 1);
    const auto slip = std::ranges::find_if(moves, [&](const Placement& move) {
        return move.usesHold == meant.usesHold && move.piece.turn == meant.piece.turn &&
               move.piece.x == x;
    });
    return slip == moves.end() ? std::nullopt : std::optional(*slip);
}

bool isSameMove(const Placement& one, const Placement& other)
{
    return one.usesHold == other.usesHold && one.spin == other.spin &&
           one.piece.cells() == other.piece.cells();
}

/// In per cent.
double chanceBetweenEquals(const Judge& judge, float value)
{
    return 100 * chanceFrom(judge.logOddsOfWinning(value));
}

/// The best lines for the moves that are asked about.
class Lines {
public:
    Lines(const Judge& judge, const GameState& state, const Horizon& horizon,
          Instructions instructions, const Question& question, ValueUnit unit)
        : m_question(question), m_effort(effortOf(question.skill, unit)),
          m_beam(judge, situationOf(state), horizon,
                 MoveFinder(fallsAtOnce(state) ? Gravity::Heavy : Gravity::Light, instructions))
    {
        if (question.skill == CoachSkill::Full && unit != ValueUnit::Keys &&
            unit != ValueUnit::Pieces && garbage::total(state.garbage) == 0 && !fallsAtOnce(state))
            m_clears.emplace(situationOf(state), horizon, question.isCancelled);
    }

    /// Best first.
    std::vector<Line> best(std::span<const Placement> moves)
    {
        // Long perfect clears are listed, but never first. Nobody is blamed for missing one, and a
        // coach that played them would do little else.
        std::vector<Line> lines{bestOf(moves, perfect::KnownClears::plainToSee)};
        std::vector<Placement> others = m_beam.favourites();
        if (m_question.count > 1 && m_clears)
            std::ranges::stable_partition(others, [this](const Placement& move) {
                return !m_clears->lineAfter(move, Horizon::longest).empty();
            });
        for (const Placement& move : others)
            if (std::ssize(lines) < m_question.count && !lines.front().moves.empty() &&
                move != lines.front().moves.front())
                lines.push_back(bestOf({&move, 1}, Horizon::longest));
        std::erase_if(lines, [](const Line& line) { return line.moves.empty(); });
        // A move that has a search to itself may seem to beat the choice among all.
        for (Line& line : lines)
            line.value = std::min(line.value, lines.front().value);
        std::ranges::stable_sort(lines, std::greater(), &Line::value);
        return lines;
    }

    /// The best line after the played move, if a narrow search finds none that is clearly better.
    std::optional<Line> acceptAtAGlance(std::span<const Placement> moves, const Placement& played,
                                        const Judge& judge)
    {
        constexpr Beam::Effort narrow{3};
        constexpr double plainlyFine = 2;
        const Line best = bestOf(moves, perfect::KnownClears::plainToSee, narrow);
        if (best.moves.empty() || best.topsOut)
            return std::nullopt;
        if (isSameMove(best.moves.front(), played))
            return best;
        const Line line = bestOf({&played, 1}, Horizon::longest, narrow);
        return !line.moves.empty() && !line.topsOut &&
                       chanceBetweenEquals(judge, best.value) -
                               chanceBetweenEquals(judge, line.value) <
                           plainlyFine
                   ? std::optional(line)
                   : std::nullopt;
    }

    Line bestOf(std::span<const Placement> moves, int longestClear,
                std::optional<Beam::Effort> effort = {})
    {
        Line best = m_beam.search(moves, effort.value_or(m_effort), m_question.isCancelled);
        for (const Placement& move : moves)
            if (const std::vector<Placement> clear =
                    m_clears ? m_clears->lineAfter(move, longestClear) : std::vector<Placement>();
                !clear.empty())
                if (const float value = m_beam.valueOf(clear); value > best.value)
                    best = {clear, value};
        return best;
    }

private:
    const Question& m_question;
    Beam::Effort m_effort;
    Beam m_beam;
    std::optional<perfect::KnownClears> m_clears;
};
} // namespace

ValueUnit ModernAdvisor::unit() const
{
    switch (m_goal) {
    case Goal::Marathon:
    case Goal::Ultra:
        return ValueUnit::Score;
    case Goal::Sprint:
        return ValueUnit::Keys;
    case Goal::Dig:
        return ValueUnit::Pieces;
    case Goal::Versus:
        return ValueUnit::Chance;
    default:
        return ValueUnit::Attack;
    }
}

std::unique_ptr<Judge> ModernAdvisor::judgeFor(const GameState& state,
                                               const Question& question) const
{
    const CoachSkill skill = question.skill;
    if (unit() == ValueUnit::Keys || skill == CoachSkill::Beginner)
        return std::make_unique<SprintJudge>();
    if (unit() == ValueUnit::Pieces)
        return std::make_unique<DigJudge>(ValueNetwork::shipped(Skill::Dig),
                                          m_settings.instructions);
    if (unit() == ValueUnit::Chance && skill >= CoachSkill::Strong) {
        auto judge = std::make_unique<FightJudge>(ValueNetwork::shipped(Skill::Fight),
                                                  m_settings.instructions);
        // An opponent who cannot be seen is taken to have an empty board.
        if (question.opponent)
            judge->face(situationOf(*question.opponent),
                        horizonOf(*question.opponent, maxPreviews));
        else
            judge->face({.fights = true}, {.rules = &state.setup.modern.rules});
        return judge;
    }
    const int waiting = garbage::total(state.garbage);
    return std::make_unique<AttackJudge>(
        ValueNetwork::shipped(Skill::Attack),
        AttackJudge::Manner{.playsForScore = unit() == ValueUnit::Score,
                            .spins = skill >= CoachSkill::Strong,
                            .safeHeight = std::max((fallsAtOnce(state) ? 7 : 12) - waiting, 2),
                            .instructions = m_settings.instructions});
}

double ModernAdvisor::inUnit(float value, const GameState& state, const Question& question,
                             const Judge& judge) const
{
    constexpr double parAhead = AttackJudge::par / (1 - ValueNetwork::discount);
    switch (unit()) {
    case ValueUnit::Attack:
        return value + parAhead;
    case ValueUnit::Score:
        return (value + parAhead) * AttackJudge::pointsPerRow * state.level;
    case ValueUnit::Pieces:
        return value - DigJudge::piecesPerRow * static_cast<double>(garbage::rowsLeft(state));
    case ValueUnit::Chance:
        return 100 * (question.opponent ? chanceOfWinning(state, *question.opponent,
                                                          judge.logOddsOfWinning(value))
                                        : chanceFrom(judge.logOddsOfWinning(value)));
    default:
        return value;
    }
}

Advice ModernAdvisor::advise(const GameState& state, const Question& question) const
{
    const Horizon horizon =
        horizonOf(state, question.nextIsKnown ? std::min(question.previews, maxPreviews) : 0);
    const Choices choices(state);
    std::vector<Placement> moves = choices.placements();
    std::erase_if(moves, [&](const Placement& move) {
        return move.usesHold && state.hold == Tetromino::None && horizon.count == 1;
    });
    const auto locksOut = [&](const Placement& move) {
        return srs::locksOut(move.piece, state.setup.modern.rules.headroom);
    };
    if (!std::ranges::all_of(moves, locksOut))
        std::erase_if(moves, locksOut);

    const std::unique_ptr<Judge> judge = judgeFor(state, question);
    Lines lines(*judge, state, horizon, m_settings.instructions, question, unit());
    Advice advice{.unit = unit()};
    const bool isNearTheTop = garbage::heightOnceRisen(state) >= 20;
    if (question.acceptsAtAGlance && unit() == ValueUnit::Chance && !isNearTheTop)
        if (const auto fine = lines.acceptAtAGlance(moves, *question.played, *judge)) {
            advice.playedValue = inUnit(fine->value, state, question, *judge);
            advice.best = {{.placement = *question.played, .value = advice.playedValue}};
            return advice;
        }
    const std::vector<Line> best = lines.best(moves);
    for (Line line : best) {
        if (const auto slip = misdropOf(line.moves.front(), state, question.skill, moves))
            line.moves = {*slip};
        const std::size_t choice = std::ranges::find(choices.placements(), line.moves.front()) -
                                   choices.placements().begin();
        advice.best.push_back(
            {.placement = line.moves.front(),
             .value = inUnit(line.value, state, question, *judge),
             .buttons =
                 finesseRouteTo(state, line.moves.front()).value_or(choices.buttonsFor(choice)),
             .line = {line.moves.begin() + 1, line.moves.end()}});
    }
    if (!question.played)
        return advice;
    const Placement& played = *question.played;
    const auto known = std::ranges::find_if(
        best, [&](const Line& line) { return isSameMove(line.moves.front(), played); });
    const Line line = known != best.end() ? *known : lines.bestOf({&played, 1}, Horizon::longest);
    // Nothing that a losing move gains is of any use, so they all cost alike.
    const float lost = unit() == ValueUnit::Keys && !advice.best.empty()
                           ? static_cast<float>(advice.best.front().value) + Judge::topOut
                           : Judge::topOut;
    const bool loses =
        known == best.end() && (locksOut(played) || line.moves.empty() || line.topsOut);
    advice.playedValue = loses && unit() == ValueUnit::Chance
                             ? 0
                             : inUnit(loses ? lost : line.value, state, question, *judge);
    if (unit() == ValueUnit::Chance && !best.empty())
        advice.lossBetweenEquals = chanceBetweenEquals(*judge, best.front().value) -
                                   (loses ? 0 : chanceBetweenEquals(*judge, line.value));
    if (!line.moves.empty())
        advice.playedLine.assign(line.moves.begin() + 1, line.moves.end());
    return advice;
}
} // namespace sf
