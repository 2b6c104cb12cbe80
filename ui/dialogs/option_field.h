#pragma once

#include "rules/setup_option.h"

#include <QWidget>

namespace sf {
/// A control for one option, which writes to `setup` and then calls `changed`. The set-up must
/// outlive it.
QWidget* makeOptionField(const SetupOption& option, Setup& setup,
                         const std::function<void()>& changed);
} // namespace sf
