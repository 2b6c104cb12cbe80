#include "coach/puzzles/attempt.h"

#include "coach/advisor.h"

namespace sf {
void Attempt::place(const Placement& placement)
{
    using Aim = Puzzle::Aim;
    const Puzzle& puzzle = *m_puzzle;
    const Piece piece = placement.piece;
    const bool isSpun = (puzzle.aim == Aim::Spin || puzzle.aim == Aim::TSpin) &&
                        manoeuvreOf(m_layout.board(), piece) == Manoeuvre::Spin;
    // Only Modern's rules know a T-spin. Under the others it is a spin like any other.
    const bool isTSpin = placement.spin != Spin::None ||
                         (isSpun && piece.type == Tetromino::T && piece.set != ShapeSet::Srs);
    const bool strays = puzzle.aim == Aim::Build && !isInShape(piece);
    const int cleared = m_layout.place(piece);
    ++m_pieces;
    m_lines += puzzle.aim == Aim::Lines || (puzzle.aim == Aim::Build && isTSpin) ? cleared : 0;

    const bool isLast = m_pieces >= puzzle.pieces;
    const auto isMet = [&] {
        switch (puzzle.aim) {
        case Aim::Lines:
            return m_lines >= puzzle.lines;
        case Aim::Spin:
            return (isSpun || isTSpin) && cleared >= puzzle.lines;
        case Aim::TSpin:
            return isTSpin && cleared >= puzzle.lines;
        case Aim::PerfectClear:
            return m_layout.board().topRow() == m_layout.board().rows();
        case Aim::Build:
            return (isLast || m_pieces == std::ssize(puzzle.answer)) && m_lines >= puzzle.lines;
        case Aim::Best:
            break;
        }
        return false;
    };
    m_result = puzzle.aim == Aim::Best ? Result::ForTheCoach
               : strays                ? Result::OutsideShape
               : isMet()               ? Result::Solved
               : isLast                ? Result::OutOfPieces
                                       : Result::Open;
}

bool Attempt::isInShape(Piece piece) const
{
    const auto isInAnswer = [this](Point cell) {
        return std::ranges::any_of(m_puzzle->answer, [cell](const PlannedPiece& planned) {
            return std::ranges::count(planned.cells, cell) > 0;
        });
    };
    return m_puzzle->answer.empty() ||
           std::ranges::all_of(m_layout.planned(piece).cells, isInAnswer);
}

AttemptReport reportOn(const History& history, Frame start, const Puzzle& puzzle)
{
    AttemptReport report;
    Attempt attempt(history.at(start).memory, puzzle);
    for (const Move move : movesAfter(history, start)) {
        if (attempt.result() != Result::Open)
            break;
        const Placement played = decisionOf(history, move).played;
        report.played.push_back(attempt.layout().planned(played.piece));
        attempt.place(played);
    }
    report.lines = attempt.lines();
    report.result = attempt.result() == Result::Open && history.lastState().ended()
                        ? Result::ToppedOut
                        : attempt.result();
    return report;
}

AttemptReport judgePlacement(const History& history, Frame start, const Puzzle& puzzle,
                             const Coach& anyCoach)
{
    AttemptReport report = reportOn(history, start, puzzle);
    if (report.result != Result::ForTheCoach)
        return report;
    report.result = Result::Solved;
    if (!puzzle.answer.empty() && report.played.front() == puzzle.answer.front())
        return report;

    const Coach coach = forPuzzles(anyCoach);
    const Decision decision = decisionOf(history, movesAfter(history, start).front());
    const GameState& state = decision.state;
    const auto adviceOn = [&](const Placement& placement) {
        return coach.advise(state, {.played = placement, .coversSpawn = true});
    };
    Advice advice = adviceOn(decision.played);
    if (advice.best.empty())
        return report;
    // The answer is the measure, even where this hand could do better, or could not reach it.
    if (const auto answer = puzzle.answer.empty()
                                ? std::nullopt
                                : Layout(state.memory).find(puzzle.answer.front(), state.piece.set);
        answer && answer->cells() != advice.best.front().placement.piece.cells()) {
        const Placement placement{*answer, answer->type != state.piece.type};
        const Advice ofAnswer = adviceOn(placement);
        advice.best = {
            {.placement = placement, .value = ofAnswer.playedValue, .line = ofAnswer.playedLine}};
    }
    const std::unique_ptr<const Advisor> advisor = coach.advisorFor(state.setup);
    if (advice.best.front().value - advice.playedValue >= advisor->gradeThresholds(state)[1]) {
        report.result = Result::Weaker;
        report.reason = advisor->explain(state, decision.played, advice);
    }
    return report;
}

Coach forPuzzles(const Coach& coach)
{
    CoachSettings hand = coach.settings();
    hand.reaction = 0;
    return coach.withSettings(hand);
}
} // namespace sf
