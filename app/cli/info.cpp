#include "cli/command.h"
#include "formats/recording/setup_json.h"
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
    const auto& past = game.timeline().past();
    json["gaps"] = past ? past->gaps() : 0;
    json["attack"] = game.timeline().lastState().tally.attack;
    if (traitsOf(game.setup()).hasRegion) {
        json["region"] = wordFor(game.setup().classic.region, regionWords);
        json["double_from"] = game.setup().classic.doubleFrom;
    }
    printJson(json);
}
} // namespace

Command infoCommand()
{
    return {"info", {"FILE"}, QObject::tr("Print a game's result as JSON."), gameOptions(), info};
}
} // namespace sf::cli
