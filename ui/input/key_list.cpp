#include "input/key_list.h"

namespace sf {
KeyList keysToPlay(const Bindings& bindings, const Traits& traits)
{
    const auto both = [&](Action first, Action second) {
        return bindings.hintFor(first) + " / " + bindings.hintFor(second);
    };
    KeyList keys{{QObject::tr("Move"), both(Action::MoveLeft, Action::MoveRight)},
                 {QObject::tr("Rotate"), both(Action::TurnAnticlockwise, Action::TurnClockwise)}};
    for (const Action action : {Action::SoftDrop, Action::HardDrop, Action::Hold, Action::HalfTurn})
        if (traits.buttons.has(infoOf(action).button))
            keys.append({infoOf(action).title(), bindings.hintFor(action)});
    keys.append({QObject::tr("Pause"), bindings.hintFor(Action::Pause)});
    return keys;
}
} // namespace sf
