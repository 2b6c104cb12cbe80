#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace sf {
inline int coreCount()
{
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

/// Calls `work` with each index below `count`, on `threads` threads, until it returns false.
inline void forEachInParallel(std::size_t count, int threads,
                              const std::function<bool(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            if (!work(index))
                next = count;
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.emplace_back(drain);
    drain();
}
} // namespace sf
