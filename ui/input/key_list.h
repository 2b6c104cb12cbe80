#pragma once

#include "input/bindings.h"
#include "rules/rule_set.h"

namespace sf {
/// What a key does, and its name.
using KeyList = QList<std::pair<QString, QString>>;

/// The keys that play a game, as a newcomer needs them.
KeyList keysToPlay(const Bindings& bindings, const Traits& traits);
} // namespace sf
