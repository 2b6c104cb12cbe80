#include "training/attempt.h"

namespace sf {
void Attempt::place(const Placement& placement)
{
    using Aim = Puzzle::Aim;
    const Puzzle& puzzle = *m_puzzle;
    const Piece piece = placement.piece;
    const bool isSpun = (puzzle.aim == Aim::Spin || puzzle.aim == Aim::TSpin) &&
                        manoeuvreOf(m_layout.board(), piece) == Manoeuvre::Spin;
    // Only Modern's rules know a T-spin. Under the others it is a spin like any other.
    const bool isTSpin =
        placement.spin != Spin::None || (isSpun && piece.type == Tetromino::T && !piece.hasKicks());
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
    m_result = puzzle.aim == Aim::Best && isLast ? Result::ForTheCoach
               : strays                          ? Result::OutsideShape
               : isMet()                         ? Result::Solved
               : isLast                          ? Result::OutOfPieces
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

AttemptReport reportOn(const Timeline& timeline, Frame start, const Puzzle& puzzle)
{
    AttemptReport report;
    Attempt attempt(timeline.at(start).memory, puzzle);
    for (const Move move : movesAfter(timeline, start)) {
        if (attempt.result() != Result::Open)
            break;
        const Placement played = decisionOf(timeline, move).played;
        report.played.push_back(attempt.layout().planned(played.piece));
        attempt.place(played);
    }
    report.lines = attempt.lines();
    report.result = attempt.result() == Result::Open && timeline.lastState().ended()
                        ? Result::ToppedOut
                        : attempt.result();
    return report;
}

AttemptReport judgePlacement(const Timeline& timeline, Frame start, const Puzzle& puzzle,
                             const Coach& coach)
{
    AttemptReport report = reportOn(timeline, start, puzzle);
    if (report.result != Result::ForTheCoach)
        return report;
    const bool isAnswer =
        std::ranges::mismatch(report.played, puzzle.answer).in1 == report.played.end();
    const std::optional<Verdict> verdict =
        isAnswer
            ? std::nullopt
            : judgeMove(timeline, coach, movesAfter(timeline, start).at(report.played.size() - 1));
    const bool isWeaker = verdict && verdict->grade >= Grade::Inaccuracy;
    report.result = isWeaker ? Result::Weaker : Result::Solved;
    report.verdict = isWeaker ? verdict : std::nullopt;
    return report;
}
} // namespace sf
