#include "cli/coaching.h"

#include "formats/board_text.h"
#include "rules/fields.h"
#include "rules/rules.h"

#include <QJsonArray>

namespace sf::cli {
QCommandLineOption tapOption()
{
    return {"tap", QObject::tr("The player's tap speed, 8 to 30. The default is 12."), "HZ"};
}

int tapHertzOf(const Call& call)
{
    return static_cast<int>(
        call.number("tap", CoachSettings::slowestHertz, CoachSettings::fastestHertz, 12));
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
