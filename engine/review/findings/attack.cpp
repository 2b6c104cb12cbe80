// Findings about spins and streaks, and about key presses. They hold only under Modern's rules.
#include "coach/modern/judges.h"
#include "review/findings/comparison.h"

namespace sf {
namespace {
using modern::Sequel;

/// For a finding that matters only while clears are worth saving up for.
Found inAttack(const Comparison& c, const QString& sentence,
               const std::function<bool(const Sequel& played, const Sequel& best)>& holds)
{
    return sayIf(c.playsForAttack() && holds(*c.played.sequel, *c.best.sequel),
                 QString(sentence).replace("%1", c.letter));
}

Found missedPerfectClear(const Comparison& c)
{
    return inAttack(c, QObject::tr("The %1 missed a perfect clear."),
                    [](auto& played, auto& best) { return best.isPerfect && !played.isPerfect; });
}

Found missedTSpin(const Comparison& c)
{
    return inAttack(c, QObject::tr("The %1 missed a T-spin."), [](auto& played, auto& best) {
        return best.spinRowsNow() > played.spinRowsNow() && !played.leavesSpinSlot() &&
               played.rows() < 4;
    });
}

Found spoiledTSlot(const Comparison& c)
{
    return inAttack(
        c, QObject::tr("The %1 spoiled the T-spin slot."), [](auto& played, auto& best) {
            return modern::hasSpinSlot(played.before.stack) && !played.leavesSpinSlot() &&
                   played.spinRowsNow() == 0 && best.spinRows > played.spinRows;
        });
}

Found brokeBackToBack(const Comparison& c)
{
    return inAttack(c, QObject::tr("The %1 broke back-to-back."), [](auto& played, auto& best) {
        return played.before.streaks.chain > 0 && played.after.streaks.chain == 0 &&
               best.after.streaks.chain > 0;
    });
}

Found wastedT(const Comparison& c)
{
    return inAttack(
        c, QObject::tr("The T went down without a spin. The better move leads to a T-spin."),
        [&](auto& played, auto& best) {
            return c.played.piece.type == Tetromino::T && played.feat.spin == Spin::None &&
                   best.spinRows > played.spinRows &&
                   (c.best.piece.type != Tetromino::T || best.spinRowsNow() > 0);
        });
}

Found brokeCombo(const Comparison& c)
{
    return inAttack(c, QObject::tr("The %1 broke the combo."), [](auto& played, auto& best) {
        return played.before.streaks.combo >= 2 && played.rows() == 0 && best.rows() > 0;
    });
}

Found missedSetUp(const Comparison& c)
{
    return inAttack(c, QObject::tr("The %1 passed up a T-spin set-up."),
                    [](auto& played, auto& best) { return best.spinRows > played.spinRows; });
}

Found wastedI(const Comparison& c)
{
    return inAttack(
        c, QObject::tr("The I was used up without a tetris. The better move leads to one."),
        [&](auto& played, auto& best) {
            return c.played.piece.type == Tetromino::I && played.rows() < 4 &&
                   best.tetrises > played.tetrises;
        });
}

Found delayedTetris(const Comparison& c)
{
    return inAttack(
        c,
        QObject::tr(
            "With the pieces in view, the better move leads to a tetris that your %1 does not."),
        [](auto& played, auto& best) { return best.tetrises > played.tetrises; });
}

Found riskedBackToBack(const Comparison& c)
{
    return inAttack(
        c, QObject::tr("The %1 left no way to keep back-to-back."), [](auto& played, auto& best) {
            return played.before.streaks.chain > 0 && best.keepsChain && !played.keepsChain;
        });
}

Found lessAttack(const Comparison& c)
{
    return sayIf(c.best.sequel->attack >= c.played.sequel->attack + 2,
                 QObject::tr("With the pieces in view, your move leads to an attack of %1, and the "
                             "better one to %2."),
                 c.played.sequel->attack, c.best.sequel->attack);
}

Found moreKeys(const Comparison& c)
{
    const auto keysOf = [](const Outcome& of) {
        return modern::SprintJudge::keysFor(of.sequel->before.stack, of.way.move);
    };
    return sayIf(!c.played.sequel->before.digs && keysOf(c.played) >= keysOf(c.best) + 2,
                 QObject::tr("The %1 took more keys than needed."), c.letter);
}
} // namespace

std::span<const Finding> attackFindings()
{
    static constexpr std::array all{
        Finding{"missed-perfect-clear", QT_TR_NOOP("missed a perfect clear"), missedPerfectClear},
        Finding{"missed-t-spin", QT_TR_NOOP("missed a T-spin"), missedTSpin},
        Finding{"spoiled-t-slot", QT_TR_NOOP("spoiled the T-spin slot"), spoiledTSlot},
        Finding{"broke-back-to-back", QT_TR_NOOP("broke back-to-back"), brokeBackToBack},
        Finding{"wasted-t", QT_TR_NOOP("wasted the T"), wastedT},
        Finding{"broke-combo", QT_TR_NOOP("broke the combo"), brokeCombo},
        Finding{"missed-set-up", QT_TR_NOOP("passed up a T-spin set-up"), missedSetUp},
        Finding{"wasted-i", QT_TR_NOOP("wasted the I"), wastedI},
        Finding{"delayed-tetris", QT_TR_NOOP("put off a tetris"), delayedTetris},
        Finding{"risked-back-to-back", QT_TR_NOOP("left no way to keep back-to-back"),
                riskedBackToBack},
        Finding{"less-attack", QT_TR_NOOP("led to less attack"), lessAttack},
        Finding{"more-keys", QT_TR_NOOP("took more keys than needed"), moreKeys}};
    return all;
}
} // namespace sf
