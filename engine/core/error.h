#pragma once

#include <stdexcept>

namespace sf {
/// Bad input or a failed write. `what()` is one line of UTF-8, written for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};
} // namespace sf
