#include "puzzles/puzzle_texts.h"

#include "review/lesson.h"
#include "theme/texts.h"

namespace sf {
namespace {
QString whyItFailed(const Trainer& trainer)
{
    const AttemptReport& report = trainer.report();
    const Puzzle& puzzle = trainer.puzzle();
    if (report.result == Result::Weaker)
        return QObject::tr("Not quite. %1").arg(trainer.lesson().headline);
    if (report.result == Result::NeedlessKeys)
        return QObject::tr("That took more keys than it needs. %1")
            .arg(trainer.exercise().scene.title);
    if (report.result == Result::ToppedOut)
        return QObject::tr("Not quite: the game is over.");
    if (report.result == Result::OutsideShape)
        return QObject::tr("Not quite: that piece is outside the outline.");
    if (puzzle.aim == Puzzle::Aim::Lines)
        return QObject::tr("Not quite: that cleared %1 of %2.")
            .arg(report.lines)
            .arg(linesText(puzzle.lines));
    if (puzzle.aim == Puzzle::Aim::PerfectClear)
        return QObject::tr("Not quite: the board is not empty.");
    return puzzle.aim == Puzzle::Aim::Spin
               ? QObject::tr("Not quite: no spin cleared %1.").arg(linesText(puzzle.lines))
               : QObject::tr("Not quite: no T-spin cleared %1.").arg(linesText(puzzle.lines));
}

/// The title, and what the board does not show.
QString introductionTo(const Scene& scene, const QString& odds)
{
    QStringList parts{scene.title.simplified(), odds};
    if (scene.position.backToBack)
        parts << QObject::tr("back-to-back is on");
    if (scene.position.das && scene.position.level >= 9)
        parts << QObject::tr("hold a direction through the countdown to keep DAS");
    parts.removeAll(QString());
    return parts.join(" · ");
}
} // namespace

QString goalSentence(const Puzzle& puzzle)
{
    const QString pieces =
        puzzle.pieces == 1 ? QObject::tr("1 piece") : QObject::tr("%1 pieces").arg(puzzle.pieces);
    const QString lines = linesText(puzzle.lines);
    const QStringList tSpins{QObject::tr("T-spin"), QObject::tr("T-spin single"),
                             QObject::tr("T-spin double"), QObject::tr("T-spin triple")};
    switch (puzzle.aim) {
    case Puzzle::Aim::Best:
        break;
    case Puzzle::Aim::Lines:
        return QObject::tr("Clear %1 with %2").arg(lines, pieces);
    case Puzzle::Aim::Spin:
        return (puzzle.lines > 0 ? QObject::tr("Clear %1 with a spin").arg(lines)
                                 : QObject::tr("Spin a piece into place")) +
               (puzzle.pieces > 1 ? QObject::tr(", within %1").arg(pieces) : QString());
    case Puzzle::Aim::TSpin:
        return QObject::tr("Make a %1").arg(tSpins.value(puzzle.lines, tSpins[0])) +
               (puzzle.pieces > 1 ? QObject::tr(" within %1").arg(pieces) : QString());
    case Puzzle::Aim::PerfectClear:
        return QObject::tr("Make a perfect clear with %1").arg(pieces);
    case Puzzle::Aim::Build:
        if (puzzle.answer.empty())
            return QObject::tr("Build the shape with %1").arg(pieces);
        return puzzle.lines > 0 ? QObject::tr("Fill the outline, and clear %1 by T-spin").arg(lines)
                                : QObject::tr("Fill the outline with %1").arg(pieces);
    }
    return QObject::tr("Find the best place");
}

QString gradeName(int grade)
{
    return QStringList{{}, QObject::tr("easy"), QObject::tr("medium"), QObject::tr("hard")}.value(
        grade);
}

QString statusOf(const Trainer& trainer)
{
    using enum Trainer::Stage;
    const Puzzle& puzzle = trainer.puzzle();
    const AttemptReport& report = trainer.report();
    if (const QString& name = trainer.exercise().answerName;
        !name.isEmpty() && (trainer.stage() == Answering || trainer.stage() == Answered))
        return QObject::tr("This queue takes %1. It will come again.").arg(name);
    switch (trainer.stage()) {
    case Solved:
        if (const Practice& practice = practiceOf(trainer.exercise()); practice.tries > 1)
            return trainer.workout().isPassed()
                       ? QObject::tr("Passed.")
                       : QObject::tr("That worked: %1 so far. It takes %2 in %3 tries.")
                             .arg(trainer.workout().successes())
                             .arg(practice.enough)
                             .arg(practice.tries);
        return puzzle.aim == Puzzle::Aim::Best && !puzzle.answer.empty() &&
                       report.played != puzzle.answer
                   ? QObject::tr("Solved. That is about as good as the answer.")
                   : QObject::tr("Solved.");
    case Failed:
        return whyItFailed(trainer);
    case Answering:
        return QObject::tr("This is the answer.");
    case Answered:
        return trainer.lesson().explanation().isEmpty()
                   ? QObject::tr("The answer is outlined. Now try it yourself.")
                   : trainer.lesson().explanation() + u' ' +
                         QObject::tr("In your try: %1").arg(trainer.lesson().headline);
    case Finished:
        return QObject::tr("You solved %1 of %2 at the first try.")
            .arg(trainer.workout().cleanSolves())
            .arg(trainer.workout().set().exercises.size());
    default:
        break;
    }
    if (report.played.empty() || puzzle.pieces == 1 || puzzle.aim == Puzzle::Aim::Best)
        return introductionTo(trainer.exercise().scene, trainer.odds());
    const QString left =
        QObject::tr("Pieces left: %1").arg(puzzle.pieces - std::ssize(report.played));
    return puzzle.aim == Puzzle::Aim::Lines
               ? QObject::tr("%1 · lines left: %2").arg(left).arg(puzzle.lines - report.lines)
               : left;
}

QString captionOf(const Trainer& trainer, const Bindings& bindings)
{
    using enum Trainer::Stage;
    const QString start = bindings.hintFor(Action::Start);
    switch (trainer.stage()) {
    case Off:
        break;
    case Thinking:
        return QObject::tr("…");
    case Ready:
        return trainer.isChoosing() ? QObject::tr("Click a place, or move and press %1").arg(start)
                                    : QObject::tr("%1 starts").arg(start);
    case Trying:
        return QObject::tr("%1 goes on").arg(start);
    case Solved:
        return (trainer.workout().isPassed() && trainer.workout().set().exercises.size() > 1
                    ? QObject::tr("Solved! %1 for the next")
                    : QObject::tr("Solved! %1 plays it again"))
            .arg(start);
    case Failed:
    case Answered:
        return QObject::tr("%1 tries again").arg(start);
    case Answering:
        return QObject::tr("The answer");
    case Finished:
        return QObject::tr("%1 for more puzzles").arg(start);
    }
    return {};
}
} // namespace sf
