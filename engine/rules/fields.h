#pragma once

#include "rules/rule_set.h"

#include <string>
#include <vector>

namespace sf {
/// Every field of a game under these rules, in the inspector's order.
std::vector<Field> fieldsOf(Rules rules);
/// `name` is in lower case.
std::optional<Field> findField(Rules rules, std::string_view name);
std::string textOf(const Field& field, const GameState& state);
} // namespace sf
