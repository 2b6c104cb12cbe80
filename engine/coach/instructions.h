#pragma once

#include <cstdint>

// With a sanitizer the flattened copies take over a minute to compile.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__) &&                  \
    !defined(__SANITIZE_THREAD__)
#define SF_WIDE_INSTRUCTIONS [[gnu::target("avx2,bmi,bmi2,popcnt,lzcnt"), gnu::flatten]]
#endif

namespace sf {
/// Hot loops are compiled twice from one source, and give the same results either way. Fused
/// multiply-add is left out of the wide set because it would round differently.
enum class Instructions : std::uint8_t { Baseline, Wide };

inline Instructions bestInstructions()
{
#ifdef SF_WIDE_INSTRUCTIONS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return Instructions::Wide;
#endif
    return Instructions::Baseline;
}

#ifdef SF_WIDE_INSTRUCTIONS
template <typename Work>
SF_WIDE_INSTRUCTIONS auto runWide(Work& work)
{
    return work();
}
#endif

/// As `runWith`, for work that is done in another way unless the instructions are wide.
template <typename Work>
auto runWideOnly(Work work)
{
#ifdef SF_WIDE_INSTRUCTIONS
    return runWide(work);
#else
    return work();
#endif
}

/// Calls `work`. All that it calls in the same source file is compiled for `instructions`.
template <typename Work>
auto runWith([[maybe_unused]] Instructions instructions, Work work)
{
#ifdef SF_WIDE_INSTRUCTIONS
    if (instructions == Instructions::Wide)
        return runWide(work);
#endif
    return work();
}
} // namespace sf
