#include "cli/coaching.h"
#include "formats/recording/button_text.h"
#include "formats/text.h"
#include "history/queries.h"

#include <QJsonArray>

namespace sf::cli {
namespace {
/// Without --frame: the last frame, or in a game that has ended the spawn of its last piece.
Frame frameAsked(const Call& call, const Timeline& timeline)
{
    const Frame lastLock =
        timeline.previousFrameWith(Event::Locked, timeline.last() + 1).value_or(0);
    const Frame fallback =
        timeline.lastState().ended()
            ? timeline.previousFrameWith(Event::Spawned, lastLock + 1).value_or(timeline.first())
            : timeline.last();
    const auto frame =
        static_cast<Frame>(call.number("frame", 0, std::numeric_limits<Frame>::max(), fallback));
    if (frame < timeline.first() || frame > timeline.last())
        fail(QObject::tr("%1: frame %2: the game runs from frame %3 to frame %4")
                 .arg(call.argument(0), QString::number(frame), QString::number(timeline.first()),
                      QString::number(timeline.last())));
    return frame;
}

void hint(const Call& call)
{
    const std::optional<Hand> hand = handOf(call);
    const Content content = call.content();
    const Game game = at(call.argument(0), [&] { return gameOf(content).game; });
    const GameState state = stateAsPlayed(game.timeline(), frameAsked(call, game.timeline()));
    const Edit* typed = std::holds_alternative<LoadedGame>(content)
                            ? nullptr
                            : game.timeline().positionEditFor(state.frame);
    constexpr int count = 5;
    const Coach coach = coachFor(game, hand);
    tellHand(coach.settings().hand, state.setup);
    const Advice advice = coach.advise(
        state, typed != nullptr ? Question::about(typed->position, count)
                                : Question{.count = count,
                                           .opponent = opponentAt(game.timeline(), state.frame)});
    if (advice.best.empty())
        printError(QObject::tr("%1: frame %2: the piece has nowhere to go")
                       .arg(call.argument(0), QString::number(state.frame)));
    for (const Suggestion& suggestion : advice.best) {
        QJsonObject json = placementJson(suggestion.placement, state.setup);
        json["frame"] = state.frame;
        json["value"] = valueJson(suggestion.value, advice.unit);
        json["tight"] = suggestion.isTight;
        json["loss"] = valueJson(advice.best.front().value - suggestion.value, advice.unit);
        json["line"] = lineJson(suggestion.line, state.setup);
        json["buttons"] = QString(writeButtons(suggestion.buttons));
        json["quick_tap"] = suggestion.needsQuickTap;
        printJson(json);
    }
}
} // namespace

Command hintCommand()
{
    return {"hint",
            {"FILE"},
            QObject::tr("Print the best placements, best first."),
            withHandOptions(
                gameOptions() << QCommandLineOption(
                    "frame",
                    QObject::tr("The frame. The default is the last with a piece to place."), "N")),
            hint};
}
} // namespace sf::cli
