#include "cli/command.h"
#include "formats/summary.h"
#include "formats/text.h"

namespace sf::cli {
namespace {
void info(const Call& call)
{
    const AnyFile file = call.file();
    const Content content = call.content(file);
    const Game game = at(call.argument(0), [&] { return gameOf(content).game; });
    QJsonObject json = toJson(summaryOf(game));
    json["games"] = file.count();
    if (const auto& past = game.timeline().past()) {
        json["gaps"] = past->gaps();
        json["attack"] = game.timeline().lastState().tally.attack;
    }
    printJson(json);
}
} // namespace

Command infoCommand()
{
    return {"info", {"FILE"}, QObject::tr("Print a game's result as JSON."), {gameOption()}, info};
}
} // namespace sf::cli
