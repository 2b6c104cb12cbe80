#include "review/surroundings.h"

#include "review/figures.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

#include <QObject>
#include <QStringList>

namespace sf {
QString Surroundings::text() const
{
    QStringList parts;
    for (const Tray& tray : trays) {
        parts << tray.name + u' ';
        for (const Piece piece : tray.pieces)
            parts.last() += letterOf(piece.type);
    }
    for (const Counter& counter : counters)
        parts << counter.name + u' ' + counter.value;
    return parts.join(", ");
}

Surroundings surroundingsOf(const Timeline& timeline, const GameState& state, const Hand& hand)
{
    const Traits traits = traitsOf(state.setup);
    Surroundings shown;
    const auto addTray = [&](const QString& name, std::span<const Tetromino> types) {
        shown.trays.push_back({name});
        for (const Tetromino type : types)
            if (type != Tetromino::None)
                shown.trays.back().pieces.push_back(
                    ruleSetOf(state.setup.rules).spawned(type, state.setup));
    };
    const auto addCounter = [&](const QString& name, int value, bool isAlarming = false) {
        shown.counters.push_back({name, QString::number(value), isAlarming});
    };
    if (traits.buttons.has(Button::Hold)) {
        addTray(QObject::tr("Hold"), {&state.hold, 1});
        addTray(QObject::tr("Piece"), {&state.piece.type, 1});
    }
    addTray(QObject::tr("Next"),
            std::span(state.next)
                .first(state.setup.drills.has(Drill::HiddenNext) ? 0 : traits.shownPreviews));
    if (traits.timed) {
        addCounter(QObject::tr("Lines"), state.tally.rows);
    } else if (traits.hasStreaks) {
        // Players count both from the second clear.
        addCounter(QObject::tr("B2B"), std::max(state.modern.streaks.chain - 1, 0));
        addCounter(QObject::tr("Combo"), std::max(state.modern.streaks.combo - 1, 0));
        if (state.modern.streaks.chain == 1)
            shown.counters.front().value = QObject::tr("ready");
    } else {
        addCounter(QObject::tr("Level"), state.level);
        addCounter(QObject::tr("Lines"), state.lines);
    }
    if (traits.dependsOnHand && state.tally.drought >= shortestDrought)
        addCounter(QObject::tr("Drought"), state.tally.drought, true);
    if (traits.dependsOnHand && hand.technique == Technique::Das) {
        shown.counters.push_back({QObject::tr("DAS"),
                                  isCharged(state) ? QObject::tr("charged") : QObject::tr("lost"),
                                  !isCharged(state)});
    }
    if (const int waiting = garbage::total(state.garbage); traits.isMatch)
        addCounter(QObject::tr("Waiting"), waiting, waiting > 0);
    if (const std::optional<GameState> other = opponentAt(timeline, state.frame)) {
        shown.opponent.emplace(*other);
        shown.opponentCaption = QObject::tr("Opponent: %1 rows").arg(other->tally.stack.height);
        if (shown.opponent->waiting > 0)
            shown.opponentCaption += QObject::tr(", %1 waiting").arg(shown.opponent->waiting);
    }
    return shown;
}
} // namespace sf
