#include "coach/modern/value_network.h"

#include "core/error.h"

namespace sf::modern {
// The build makes these from resources/coach.
std::span<const char> attackWeights();
std::span<const char> digWeights();

namespace {
constexpr std::string_view valueHeader = "stackframe-modern-weights 1\n";
}

std::unique_ptr<ValueNetwork> ValueNetwork::read(std::span<const char> bytes)
{
    if (!std::string_view(bytes.data(), bytes.size()).starts_with(valueHeader) ||
        bytes.size() != valueHeader.size() + sizeof(ValueNetwork) / 2)
        throw Error("these are not weights for this version of the Modern coach");
    auto network = std::make_unique<ValueNetwork>();
    WeightReader reader(bytes.subspan(valueHeader.size()));
    forEachRow(*network, [&](auto& row) { reader.read(row); });
    return network;
}

std::vector<char> ValueNetwork::write() const
{
    std::vector<char> bytes(valueHeader.begin(), valueHeader.end());
    forEachRow(*this, [&](const auto& row) { writeWeights(row, bytes); });
    return bytes;
}

const ValueNetwork& ValueNetwork::shipped(Skill skill)
{
    if (skill == Skill::Dig) {
        static const auto dig = read(digWeights());
        return *dig;
    }
    static const auto attack = read(attackWeights());
    return *attack;
}
} // namespace sf::modern
