// Findings about spins and streaks, and about key presses. They hold only under Modern's rules.
#include "coach/modern/judges.h"
#include "review/findings/comparison.h"
#include "rules/modern/garbage.h"

namespace sf {
namespace {
/// The pieces that the better line takes to a clear that the played line never makes up for.
std::optional<std::size_t> piecesToGain(const Comparison& c, int Step::*count, int least,
                                        std::size_t most)
{
    const std::optional<std::size_t> pieces = c.best.sequel->piecesUntil(count, least, most);
    const bool isGain = pieces && c.played.sequel->total(count, *pieces + 2) < least &&
                        c.played.sequel->total(&Step::attack, *pieces) <
                            c.best.sequel->total(&Step::attack, *pieces);
    return isGain ? pieces : std::nullopt;
}

Found missedPerfectClear(const Comparison& c)
{
    const auto isPerfect = [](const MoveOutcome& of, std::size_t pieces) {
        return of.sequel->by(pieces).isPerfect;
    };
    for (std::size_t pieces = 1;
         pieces <= plainToSee && std::ranges::none_of(c.played.sequel->steps, &Step::isPerfect);
         ++pieces)
        if (isPerfect(c.best, pieces))
            return c.withBetterLine(
                QObject::tr("A perfect clear was in reach, and the %1 gave it up.").arg(c.letter),
                pieces);
    return std::nullopt;
}

Found missedTSpin(const Comparison& c)
{
    const Step& best = c.best.sequel->now();
    if (best.tSpinRows < 2 || c.played.cleared() == 4 ||
        c.played.sequel->now().tSpinRows >= best.tSpinRows ||
        (modern::hasSpinSlot(c.played.sequel->now().after.stack) &&
         c.played.sequel->total(&Step::tSpinRows, plainToSee) > 0))
        return std::nullopt;
    return sayIf(true, QObject::tr("The slot was ready: %1 would have made %2."), c.betterPiece(),
                 clearText(best));
}

/// With the garbage that waits for them.
int opponentHeight(const Comparison& c)
{
    return c.opponent ? garbage::heightOnceRisen(*c.opponent) : 0;
}

/// Such as "The opponent had 12 rows, and 5 more waiting".
QString opponentText(const Comparison& c)
{
    const int waiting = garbage::total(c.opponent->garbage);
    return (waiting > 0 ? QObject::tr("The opponent had %2 rows, and %1 more waiting").arg(waiting)
                        : QObject::tr("The opponent had %1 rows"))
        .arg(c.opponent->tally.stack.height);
}

Found missedKill(const Comparison& c)
{
    constexpr int top = 20;
    constexpr int leastAttack = 4;
    const int needed =
        std::max(top - opponentHeight(c), leastAttack) + c.played.sequel->before.waiting;
    const auto pieces = piecesToGain(c, &Step::attack, needed, plainToSee);
    // With a tetris ready, they would cancel it.
    if (!pieces || opponentHeight(c) < top - leastAttack ||
        BoardFacts(*c.opponent, std::nullopt).hasTetrisSlot())
        return std::nullopt;
    return c.withBetterLine(QObject::tr("%1. An attack of %2 would have pushed them to the top.")
                                .arg(opponentText(c))
                                .arg(c.best.sequel->total(&Step::attack, *pieces)),
                            *pieces);
}

Found missedAttack(const Comparison& c)
{
    constexpr int leastGain = 4;
    const int attack = c.best.sequel->now().attack;
    constexpr int high = 12;
    const int waiting = c.played.sequel->before.waiting;
    // To keep an attack for later is no fault, unless there is a reason to hurry.
    const QString hurry =
        waiting > 1
            ? QObject::tr("It would have cancelled garbage: %1 rows were waiting.").arg(waiting)
        : opponentHeight(c) >= high
            ? QObject::tr("%1, so it was time to send it.").arg(opponentText(c))
        : c.before.height() >= nearSpawn
            ? QObject::tr("At %1 rows you needed the room.").arg(c.before.height())
            : QString();
    if (attack < c.played.sequel->now().attack + leastGain ||
        (hurry.isEmpty() && c.played.sequel->total(&Step::attack) >= attack))
        return std::nullopt;
    return c.withBetterLine((QObject::tr("An attack of %1 was ready, and your %2 passed it up.")
                                 .arg(attack)
                                 .arg(c.letter) +
                             u' ' + hurry)
                                .trimmed(),
                            1);
}

Found spoiledTSlot(const Comparison& c)
{
    const auto pieces = piecesToGain(c, &Step::tSpinRows, 2, plainToSee + 1);
    if (!pieces || !modern::hasSpinSlot(c.played.sequel->before.stack) ||
        modern::hasSpinSlot(c.played.sequel->now().after.stack))
        return std::nullopt;
    return c.withBetterLine(
        QObject::tr("The %1 spoiled a T-spin slot that was ready, with a T coming.").arg(c.letter),
        *pieces);
}

Found brokeBackToBack(const Comparison& c)
{
    const bool breaks = c.played.sequel->before.streaks.chain > 0 &&
                        c.played.sequel->now().after.streaks.chain == 0;
    const auto pieces = c.best.sequel->piecesUntil(&Step::attack, 2, plainToSee + 1);
    if (!breaks || c.isInDanger() || !pieces || c.best.sequel->by(*pieces).after.streaks.chain == 0)
        return std::nullopt;
    return c.withBetterLine(
        QObject::tr("The %1 broke your back-to-back chain with %2, and there was room to keep it.")
            .arg(c.letter, clearText(c.played.sequel->now())),
        *pieces);
}

Found wastedT(const Comparison& c)
{
    const auto pieces = piecesToGain(c, &Step::tSpinRows, 2, plainToSee + 1);
    if (!pieces || c.played.piece.type != Tetromino::T || c.best.piece.type == Tetromino::T)
        return std::nullopt;
    return c.withBetterLine(
        QObject::tr("The T went down without a spin, when it could have waited in hold for one."),
        *pieces);
}

Found wastedI(const Comparison& c)
{
    const auto pieces = piecesToGain(c, &Step::tetrises, 1, plainToSee + 1);
    if (!pieces || c.played.piece.type != Tetromino::I || c.best.piece.type == Tetromino::I)
        return std::nullopt;
    return c.withBetterLine(
        c.played.cleared() > 0
            ? QObject::tr("The I was spent on %1, when it could have waited in hold for a tetris.")
                  .arg(clearText(c.played.sequel->now()))
            : QObject::tr("The I was used up for stacking, when it could have waited in hold for a "
                          "tetris."),
        *pieces);
}

Found brokeCombo(const Comparison& c)
{
    const int combo = c.played.sequel->before.streaks.combo;
    return sayIf(
        combo >= 2 && c.played.cleared() == 0 && c.best.cleared() > 0 &&
            c.isWithinAPersonsPlan(plainToSee),
        QObject::tr(
            "You had cleared with %1 pieces in a row, and %2 would have kept the combo going."),
        combo, c.betterPiece());
}

Found missedSetUp(const Comparison& c)
{
    const auto pieces = piecesToGain(c, &Step::tSpinRows, 2, plainToSee);
    if (!pieces || *pieces == 1 || modern::hasSpinSlot(c.played.sequel->now().after.stack) ||
        modern::hasSpinSlot(c.played.sequel->by(2).after.stack) ||
        modern::hasSpinSlot(c.played.sequel->before.stack))
        return std::nullopt;
    return c.withBetterLine(
        c.isInDanger() &&
                c.best.sequel->by(plainToSee).height() < c.played.sequel->by(plainToSee).height()
            ? QObject::tr(
                  "At %1 rows you had to get down, and %2 could have set up a T-spin for that.")
                  .arg(c.before.height())
                  .arg(c.betterPiece())
            : QObject::tr("With a T to come, %1 could have set up a T-spin.").arg(c.betterPiece()),
        *pieces);
}

Found delayedTetris(const Comparison& c)
{
    const auto pieces = piecesToGain(c, &Step::tetrises, 1, plainToSee);
    if (!pieces || *pieces == 1 || c.played.hasTetrisSlot())
        return std::nullopt;
    return c.withBetterLine(
        QObject::tr("An I was in view, and after your %1 the stack is not ready for it.")
            .arg(c.letter),
        *pieces);
}

Found lessAttack(const Comparison& c)
{
    const int yours = c.played.sequel->total(&Step::attack);
    const int better = c.best.sequel->total(&Step::attack);
    return sayIf(better >= yours + 2,
                 QObject::tr("With the pieces in view, the coach gets an attack of %1 after its "
                             "move, and of %2 after yours."),
                 better, yours);
}

Found moreKeys(const Comparison& c)
{
    const auto keysOf = [](const MoveOutcome& of) {
        return modern::SprintJudge::keysFor(of.sequel->before.stack, of.way.move);
    };
    return sayIf(!c.played.sequel->before.digs && keysOf(c.played) >= keysOf(c.best) + 2,
                 QObject::tr("The %1 took more keys than a place that is as good."), c.letter);
}
} // namespace

std::span<const Finding> attackFindings()
{
    using enum Head;
    static constexpr std::array all{
        Finding{"missed-perfect-clear", QT_TR_NOOP("missed a perfect clear"), Attack,
                missedPerfectClear},
        Finding{"missed-t-spin", QT_TR_NOOP("missed a T-spin"), Attack, missedTSpin},
        Finding{"missed-kill", QT_TR_NOOP("passed up a finishing attack"), Attack, missedKill},
        Finding{"missed-attack", QT_TR_NOOP("left an attack waiting"), Attack, missedAttack},
        Finding{"spoiled-t-slot", QT_TR_NOOP("spoiled the T-spin slot"), Attack, spoiledTSlot},
        Finding{"broke-back-to-back", QT_TR_NOOP("broke back-to-back"), Attack, brokeBackToBack},
        Finding{"wasted-t", QT_TR_NOOP("wasted the T"), Attack, wastedT},
        Finding{"wasted-i", QT_TR_NOOP("wasted the I"), Attack, wastedI},
        Finding{"broke-combo", QT_TR_NOOP("broke the combo"), Attack, brokeCombo},
        Finding{"missed-set-up", QT_TR_NOOP("passed up a T-spin set-up"), Attack, missedSetUp},
        Finding{"delayed-tetris", QT_TR_NOOP("put off a tetris"), Attack, delayedTetris},
        Finding{"less-attack", QT_TR_NOOP("led to less attack"), Detail, lessAttack},
        Finding{"more-keys", QT_TR_NOOP("took more keys than needed"), Detail, moreKeys}};
    return all;
}
} // namespace sf
