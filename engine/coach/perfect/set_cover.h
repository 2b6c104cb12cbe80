#pragma once

#include <functional>
#include <vector>

namespace sf::perfect {
/// For each thing to be covered, the numbers of the sets that cover it, rising. None is empty.
using Demands = std::vector<std::vector<int>>;

struct SetCover {
    std::vector<int> chosen;
    int atLeast = 0; ///< No cover is smaller.
};

/// Exact, unless `mustStop` says yes first.
SetCover smallestCover(Demands demands, const std::function<bool()>& mustStop);
} // namespace sf::perfect
