#pragma once

#include "rules/rule_set.h"

#include <string>
#include <vector>

namespace sf {
/// Every field of a game under these rules, in the inspector's order.
std::vector<Field> fieldsOf(Rules rules);
/// `name` is in lower case.
std::optional<Field> findField(Rules rules, std::string_view name);
/// Where the cartridge keeps a field in its RAM, if it does.
std::optional<int> addressOf(const Field& field, Rules rules);
std::string textOf(const Field& field, const GameState& state);
} // namespace sf
