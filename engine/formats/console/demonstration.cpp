#include "formats/console/demonstration.h"

#include "formats/position/board_text.h"

namespace sf::console {
bool isDemonstration(const Observation& game)
{
    // It is always dealt these pieces, on level 0.
    const QString dealt = "TJTSZJTSZJSZLZJTTSITOJSZLZLIOLZLIOJTSITOJ";
    // So many pieces agree by chance in about one game of level 0 in a thousand, and in twenty
    // thousand.
    constexpr int leastFromStart = 4;
    constexpr int leastElsewhere = 7;
    const GameState first = game.at(game.first());
    if (first.level != 0 || game.setup().classic.type != GameType::A)
        return false;
    QString pieces;
    QString next;
    for (const Sighting& sighting : game.sightings())
        if (const auto* spawn = std::get_if<seen::Spawn>(&sighting.what)) {
            pieces += lettersOf(spawn->piece.type);
            next = lettersOf(spawn->next[0]);
        } else if (std::holds_alternative<seen::Jump>(sighting.what) &&
                   pieces.size() >= leastElsewhere) {
            break;
        } else if (std::holds_alternative<seen::Jump>(sighting.what)) {
            pieces.clear();
        }
    pieces += next;
    const qsizetype place = dealt.indexOf(pieces.left(dealt.size() / 2));
    const bool isStart = place >= 0 && place <= 1 && first.tally.stack.height == 0;
    return place >= 0 && pieces.size() >= (isStart ? leastFromStart : leastElsewhere);
}
} // namespace sf::console
