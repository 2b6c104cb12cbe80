#include "coach/network.h"

#include "core/error.h"

#include <cmath>

namespace sf {
namespace {
constexpr std::string_view weightsHeader = "stackframe-weights 1\n";
/// Weights are stored as 16-bit little-endian multiples of this.
constexpr float weightStep = 1.0F / 4096;
} // namespace

std::unique_ptr<Network> Network::read(std::span<const char> bytes)
{
    if (!std::string_view(bytes.data(), bytes.size()).starts_with(weightsHeader) ||
        bytes.size() != weightsHeader.size() + sizeof(Network) / 2)
        throw Error("these are not weights for this version of the coach");
    auto network = std::make_unique<Network>();
    std::size_t next = weightsHeader.size();
    forEachRow(*network, [&]<int Size>(Units<Size>& row) {
        for (int i = 0; i < Size; ++i, next += 2)
            row.set(i, weightStep * static_cast<float>(static_cast<std::int16_t>(
                                        static_cast<std::uint8_t>(bytes[next]) |
                                        static_cast<std::uint8_t>(bytes[next + 1]) << 8)));
    });
    return network;
}

std::vector<char> Network::write() const
{
    std::vector<char> bytes(weightsHeader.begin(), weightsHeader.end());
    forEachRow(*this, [&]<int Size>(const Units<Size>& row) {
        for (int i = 0; i < Size; ++i) {
            const long steps = std::clamp(std::lround(row.at(i) / weightStep), -32768L, 32767L);
            bytes.push_back(static_cast<char>(steps & 0xff));
            bytes.push_back(static_cast<char>(steps >> 8));
        }
    });
    return bytes;
}
} // namespace sf
