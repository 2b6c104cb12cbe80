#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace sf {
inline int coreCount()
{
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

/// Calls `work` with each index below `count`, on `threads` threads, until it returns false.
/// An exception from `work` stops the others too, and is thrown on.
inline void forEachInParallel(std::size_t count, int threads,
                              const std::function<bool(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                if (!work(index))
                    next = count;
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}
} // namespace sf
