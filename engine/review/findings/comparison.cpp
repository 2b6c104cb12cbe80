#include "review/findings/comparison.h"

#include "rules/modern/garbage.h"
#include "rules/rules.h"

namespace sf {
Outcome::Outcome(const GameState& state, Continuation way)
    : BoardFacts(state, way.move.piece), way(way), piece(way.move.piece)
{
    if (traitsOf(state.setup).hasStreaks)
        sequel.emplace(state, way);
}

QString Comparison::columnsWhere(const std::function<bool(int)>& holds) const
{
    QStringList numbers;
    for (int x = 0; x < state.memory.columns(); ++x)
        if (holds(x))
            numbers << QString::number(x + 1);
    return (numbers.size() == 1 ? QObject::tr("column %1") : QObject::tr("columns %1"))
        .arg(joinedWithAnd(numbers));
}

bool Comparison::playsForAttack() const
{
    return !traitsOf(state.setup).timed && !isInDanger();
}

bool Comparison::isInDanger() const
{
    constexpr int dangerousHeight = 13;
    return traitsOf(state.setup).isMatch &&
           before.height() + garbage::total(state.garbage) >= dangerousHeight;
}
} // namespace sf
