#include "cli/coaching.h"

#include "formats/position/board_text.h"
#include "rules/fields.h"
#include "storage/stored_hand.h"

#include <QJsonArray>

#include <iostream>

namespace sf::cli {
QList<QCommandLineOption> withHandOptions(QList<QCommandLineOption> options)
{
    return options += {{"tap",
                        QObject::tr("The player's tap speed, 8 to 30. With no hand option the hand "
                                    "is the window's; with another, this is 12."),
                        "HZ"},
                       {"das", QObject::tr("The player uses DAS, and does not tap.")},
                       {"reaction",
                        QObject::tr("The frames that it takes to read the next piece, 0 to 60. "
                                    "With another hand option, this is 0."),
                        "FRAMES"},
                       {"quick-taps", QObject::tr("With DAS, the player also makes quick taps.")},
                       {"plain", QObject::tr("No tucks, spins or quick taps.")}};
}

std::optional<Hand> handOf(const Call& call)
{
    if (std::ranges::none_of(withHandOptions({}), [&](const QCommandLineOption& option) {
            return call.has(option.names().first());
        }))
        return std::nullopt;
    return Hand{.tapHertz = static_cast<int>(
                    call.number("tap", Hand::slowestHertz, Hand::fastestHertz, 12)),
                .technique = call.has("das") ? Technique::Das : Technique::Taps,
                .reaction = static_cast<int>(call.number("reaction", 0, Hand::slowestReaction, 0)),
                .plainMoves = call.has("plain"),
                .quickTaps = call.has("quick-taps")};
}

Coach coachFor(const Game& game, const std::optional<Hand>& hand)
{
    QStringList problems;
    const Coach coach({hand ? *hand : storedHandFor(game.timeline(), problems)});
    printWarnings(QObject::tr("your hand"), problems);
    return coach;
}

void tellHand(const Hand& hand, const Setup& setup)
{
    if (!traitsOf(setup).dependsOnHand)
        return;
    const QString technique = hand.technique == Technique::Taps
                                  ? QObject::tr("%1 Hz taps").arg(hand.tapHertz)
                              : hand.usesQuickTaps() ? QObject::tr("DAS with quick taps")
                                                     : QObject::tr("DAS");
    std::cerr << QObject::tr("hand: %1, reaction %2 frames%3\n")
                     .arg(technique)
                     .arg(hand.reaction)
                     .arg(hand.plainMoves ? QObject::tr(", no tucks or spins") : QString())
                     .toStdString();
}

Review reviewOf(const Game& game, const Coach& coach)
{
    tellHand(coach.settings().hand, game.setup());
    return reviewGame(game.timeline(), coach, showProgress).value_or(Review());
}

QJsonValue valueJson(double value, ValueUnit unit)
{
    return isSmall(unit) ? QJsonValue(std::round(10 * value) / 10) : QJsonValue(qRound64(value));
}

QJsonArray lineJson(std::span<const Placement> line, const Setup& setup)
{
    QJsonArray json;
    for (const Placement& placement : line)
        json << placementJson(placement, setup);
    return json;
}

QJsonObject placementJson(const Placement& placement, const Setup& setup)
{
    // The fields give each rule set's own numbering, as in a trace.
    GameState state;
    state.piece = placement.piece;
    QJsonObject json{{"piece", lettersOf(placement.piece.type)}, {"hold", placement.usesHold}};
    for (const char* name : {"id", "x", "y"})
        if (const auto field = findField(setup.rules, name))
            json[name] = qint64{field->read(state)};
    QJsonArray cells;
    for (const Point cell : placement.piece.cells())
        cells << QJsonArray{cell.x, cell.y - traitsOf(setup).hiddenRows};
    json["cells"] = cells;
    return json;
}

} // namespace sf::cli
