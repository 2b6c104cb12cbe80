#include "formats/trace.h"

#include "cli/command.h"

#include <iostream>

namespace sf::cli {
namespace {
void trace(const Call& call)
{
    Timeline timeline = call.game().timeline();
    if (call.has("uncapped") && !timeline.past()) {
        Setup setup = timeline.setup();
        setup.classic.capped = false;
        const Log log = timeline.logFrom(timeline.first());
        timeline = Timeline(setup);
        timeline.rewrite(log);
    }
    writeTrace(timeline, std::cout);
}
} // namespace

Command traceCommand()
{
    return {"trace",
            {"FILE"},
            QObject::tr("Print a line for each frame of a game."),
            gameOptions() << QCommandLineOption("uncapped",
                                                QObject::tr("Let a Classic score pass 999,999.")),
            trace};
}
} // namespace sf::cli
