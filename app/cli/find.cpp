#include "cli/command.h"
#include "formats/text.h"
#include "history/condition.h"

#include <iostream>

namespace sf::cli {
namespace {
void find(const Call& call)
{
    const Game game = call.game();
    const Condition condition = at(QObject::tr("condition"), [&] {
        return Condition::parse(call.argument(1).toStdString(), game.setup().rules);
    });
    for (const Frame frame : condition.framesIn(game.timeline()))
        std::cout << frame << '\n';
}
} // namespace

Command findCommand()
{
    return {"find",
            {"FILE", "CONDITION"},
            QObject::tr("Print each frame on which a condition turns true."),
            gameOptions(),
            find};
}
} // namespace sf::cli
