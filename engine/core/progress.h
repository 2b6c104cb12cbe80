#pragma once

#include <functional>

namespace sf {
/// Long work calls this to say how much of how much is done. It returns false to cancel the work.
using Progress = std::function<bool(int done, int total)>;

/// For work that nobody watches or cancels.
inline bool unwatched(int /*done*/, int /*total*/)
{
    return true;
}
} // namespace sf
