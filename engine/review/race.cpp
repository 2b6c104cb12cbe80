#include "review/race.h"

#include "coach/board_facts.h"
#include "formats/summary.h"
#include "review/review.h"
#include "review/words.h"
#include "rules/modern/finesse.h"

#include <QObject>

namespace sf {
PieceTimes::PieceTimes(const Timeline& timeline)
    : m_moves(movesOf(timeline)), m_first(timeline.first())
{
    std::vector<double> seconds;
    for (int number = 1; number <= std::ssize(m_moves); ++number)
        seconds.push_back(secondsOf(number));
    std::ranges::sort(seconds, std::greater());
    m_usual = seconds.empty() ? 0 : seconds[seconds.size() / 2];
}

std::vector<int> PieceTimes::pauses() const
{
    std::vector<int> numbers;
    for (int number = 1; number <= std::ssize(m_moves); ++number)
        if (isPause(number))
            numbers.push_back(number);
    std::ranges::stable_sort(numbers, std::greater(),
                             [this](int number) { return secondsOf(number); });
    return numbers;
}

double PieceTimes::secondsPaused() const
{
    double seconds = 0;
    for (const int number : pauses())
        seconds += secondsOf(number) - m_usual;
    return seconds;
}

std::optional<FinesseFault> finesseFaultOf(const Timeline& timeline, Move move)
{
    const GameState state = timeline.at(move.lock);
    if (state.tally.finesseFaults == timeline.at(move.lock - 1).tally.finesseFaults)
        return std::nullopt;
    return FinesseFault{state.tally.locks, state.piece,
                        state.modern.keys -
                            static_cast<int>(finesse::shortestWay(state.piece).size()),
                        state.modern.keyLog};
}

std::vector<FinesseFault> finesseFaultsOf(const Timeline& timeline)
{
    std::vector<FinesseFault> faults;
    for (const Move move : movesOf(timeline))
        if (const std::optional<FinesseFault> fault = finesseFaultOf(timeline, move))
            faults.push_back(*fault);
    return faults;
}

double secondsForAPress(const Timeline& timeline, const PieceTimes& times)
{
    // The slope of a piece's time over its presses. The mean would count thinking too.
    double count = 0;
    double presses = 0;
    double seconds = 0;
    double squares = 0;
    double products = 0;
    for (int number = 1; number <= std::ssize(times.moves()); ++number) {
        if (times.isPause(number))
            continue;
        const double keys = timeline.at(times.moves()[number - 1].lock).modern.keys;
        ++count;
        presses += keys;
        seconds += times.secondsOf(number);
        squares += keys * keys;
        products += keys * times.secondsOf(number);
    }
    const double spread = count * squares - presses * presses;
    const double mean = secondsOf(timeline) / std::max(timeline.lastState().tally.presses, 1);
    return std::clamp(spread > 0 ? (count * products - presses * seconds) / spread : mean, mean / 4,
                      mean);
}

QString pressesText(std::span<const finesse::Press> presses)
{
    const QStringList names{QObject::tr("tap left"),     QObject::tr("tap right"),
                            QObject::tr("DAS left"),     QObject::tr("DAS right"),
                            QObject::tr("rotate right"), QObject::tr("rotate left"),
                            QObject::tr("half turn")};
    QStringList words;
    for (const finesse::Press press : presses)
        words << names[static_cast<int>(press)];
    return words.isEmpty() ? QObject::tr("just drop it") : words.join(", ");
}

QString routeText(Piece piece)
{
    return (piece.type == Tetromino::O ? QObject::tr("%1 to %2")
            : piece.turn % 2 == 0      ? QObject::tr("Flat %1 to %2")
                                       : QObject::tr("Upright %1 to %2"))
        .arg(QString(letterOf(piece.type)), columnsText(piece));
}

PauseCause causeOfPause(const Timeline& timeline, Move move)
{
    using enum PauseCause;
    const auto [state, played] = decisionOf(timeline, move);
    const BoardFacts board(state, std::nullopt);
    const auto fits = [](const BoardFacts& on, Tetromino type) { return on.takesCleanly(type, 0); };
    const std::optional<FinesseFault> fault = finesseFaultOf(timeline, move);
    if (state.tally.pieces == 1)
        return Start;
    if (!finesse::isOpenToTheSky(state.memory, played.piece))
        return SoftDrop;
    if (!fits(board, state.piece.type))
        return fits(board, state.hold != Tetromino::None ? state.hold : state.next[0]) ? Hold
                                                                                       : NoPlace;
    if (fault && fault->needless >= 2)
        return Keys;
    if (board.holes() > 0)
        return Hole;
    return board.cleanPlacesFor(state.next[0], 0) <= 1 ? Queue : Unknown;
}

QString causeText(PauseCause cause, const Timeline& timeline, Move move)
{
    const auto [state, played] = decisionOf(timeline, move);
    const QString falling(letterOf(state.piece.type));
    const QString next(letterOf(state.next[0]));
    switch (cause) {
    case PauseCause::Start:
        return QObject::tr("It was the first piece. Plan it during the countdown.");
    case PauseCause::SoftDrop:
        return QObject::tr("The %1 had to be soft-dropped under an overhang.")
            .arg(letterOf(played.piece.type));
    case PauseCause::Keys:
        return QObject::
            tr("You changed your mind on the way: it took %1 presses more than that place needs.")
                .arg(finesseFaultOf(timeline, move)->needless);
    case PauseCause::NoPlace:
        return QObject::tr("Neither the %1 nor the %2 that a hold would bring had a clean place.")
            .arg(falling, state.hold != Tetromino::None ? QString(letterOf(state.hold)) : next);
    case PauseCause::Hold:
        return QObject::tr("The %1 had no clean place, which the queue had shown a piece earlier.")
            .arg(falling);
    case PauseCause::Hole:
        return QObject::tr("The stack had a hole in it, and you had to work out how to open it.");
    case PauseCause::Queue:
        return QObject::
            tr("The %1 that came next had at most one clean place, which the %2 had to allow for.")
                .arg(next, falling);
    case PauseCause::Unknown:
        break;
    }
    return played.usesHold
               ? QObject::tr("The %1 had a clean place, so the time went on deciding to hold it.")
                     .arg(falling)
               : QObject::tr(
                     "The %1 had clean places, so the time went on choosing one. Decide while "
                     "the piece before it drops.")
                     .arg(falling);
}
} // namespace sf
