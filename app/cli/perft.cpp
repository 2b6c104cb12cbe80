#include "cli/command.h"
#include "coach/modern/srs_search.h"
#include "formats/position/board_text.h"
#include "formats/text.h"

#include <iostream>

namespace sf::cli {
namespace {
void countPlacements(const Call& call)
{
    constexpr int deepest = 12; // Beyond this the count may not fit in 64 bits.
    const QStringList rows = call.argument(0) == "-" ? QStringList() : call.argument(0).split(u'/');
    const Memory board =
        at(QObject::tr("board"), [&] { return boardFromRows(rows, srs::boardSize); });
    const std::vector<Tetromino> queue =
        at(QObject::tr("queue"), [&] { return parseQueue(call.argument(1)); });
    if (queue.size() > deepest)
        fail(QObject::tr("queue: at most %1 pieces can be counted").arg(deepest));
    std::cout << perft(board, queue, call.has("half-turns") ? guidelineRules : quarterTurnRules,
                       bestInstructions(), showProgress)
              << '\n';
}
} // namespace

Command perftCommand()
{
    return {"perft",
            {"BOARD", "QUEUE"},
            QObject::tr("Count the ways to place a queue by the Modern rules."),
            {{"half-turns", QObject::tr("Allow half turns.")}},
            countPlacements};
}
} // namespace sf::cli
