#include "coach/review/review.h"

#include "cli/coaching.h"
#include "formats/position/board_text.h"

#include <iostream>

namespace sf::cli {
namespace {
void review(const Call& call)
{
    const Hand hand = handOf(call);
    const Game game = call.game();
    const Review result = reviewOf(game, Coach({hand}));
    for (const Verdict& verdict : result.verdicts)
        printJson({{"frame", verdict.frame},
                   {"piece", lettersOf(verdict.played.piece.type)},
                   {"played", placementJson(verdict.played, game.setup())},
                   {"best", placementJson(verdict.best, game.setup())},
                   {"loss", valueJson(verdict.loss, result.unit)},
                   {"grade", gradeWords[static_cast<int>(verdict.grade)]},
                   {"reason", phraseFor(verdict.reason)},
                   {"misdrop", verdict.misdrop},
                   {"expected", qRound64(verdict.expected)},
                   {"horizon", verdict.horizon},
                   {"quick_tap", verdict.needsQuickTap},
                   {"luck", qRound64(verdict.luck)},
                   {"kind", verdict.isExecution() ? "execution" : "choice"},
                   {"slip", verdict.slip ? QString::fromStdString(sentenceFor(*verdict.slip))
                                         : QString()}});
    std::cerr << QObject::tr("accuracy %1%\n").arg(result.accuracy, 0, 'f', 1).toStdString();
}
} // namespace

Command reviewCommand()
{
    return {"review",
            {"FILE"},
            QObject::tr("Print a JSON line that grades each placement."),
            withHandOptions(gameOptions()),
            review};
}
} // namespace sf::cli
