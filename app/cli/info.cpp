#include "cli/command.h"
#include "formats/summary.h"

namespace sf::cli {
Command infoCommand()
{
    return {
        "info", {"FILE"}, QObject::tr("Print a game's result as JSON."), {}, [](const Call& call) {
            printJson(toJson(summaryOf(call.game())));
        }};
}
} // namespace sf::cli
