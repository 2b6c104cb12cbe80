#include "cli/command.h"
#include "coach/perfect/solver.h"
#include "formats/position/board_text.h"
#include "formats/text.h"

#include <iostream>

namespace sf::cli {
namespace {
void solve(const Call& call)
{
    const QStringList rows = call.argument(0).split(u'/');
    const Memory board =
        at(QObject::tr("board"), [&] { return boardFromRows(rows, srs::boardSize); });
    const auto pattern =
        at(QObject::tr("pattern"), [&] { return Pattern::parse(call.argument(1).toStdString()); });
    const perfect::Chance chance =
        perfect::chanceOf({Stack::of(board), static_cast<int>(rows.size())}, pattern, showProgress)
            .value_or(perfect::Chance());
    std::cout << chance.successes() << '\t' << chance.total << '\n';
    if (call.has("failures"))
        for (const Queue queue : chance.failures)
            std::cout << queue.letters() << '\n';
}
} // namespace

Command solveCommand()
{
    return {
        "solve",
        {"BOARD", "PATTERN"},
        QObject::tr("Count the queues of a pattern that allow a perfect clear."),
        {QCommandLineOption("failures", QObject::tr("Then print each queue that allows none."))},
        solve};
}
} // namespace sf::cli
