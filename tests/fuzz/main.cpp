#include "parsers.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (!sf::test::survivesParser(
            qEnvironmentVariable("STACKFRAME_PARSER"),
            QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}
