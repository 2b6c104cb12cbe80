#include "coach/classic/network.h"

#include "core/error.h"

namespace sf {
namespace {
constexpr std::string_view firstHeader = "stackframe-weights 1\n";
constexpr std::string_view weightsHeader = "stackframe-weights 2\n";

// Version 1 had fewer features, a narrower first layer and one regime. Its points included the
// risk.
constexpr int firstWide = 64;
constexpr std::size_t firstWeightCount = Features::firstCount * firstWide +
                                         (firstWide + 1) * Network::narrow +
                                         (Network::narrow + 1) * Network::outputs;

void readFirstVersion(WeightReader reader, Network& network)
{
    for (int feature = 0; feature < Features::firstCount; ++feature)
        reader.read(network.first[feature], firstWide);
    for (int regime = 0; regime < Features::regimes; ++regime) {
        WeightReader layers = reader;
        for (int input = 0; input <= firstWide; ++input)
            layers.read(network.second[regime * (Network::wide + 1) +
                                       (input < firstWide ? input : Network::wide)]);
        for (int input = 0; input <= Network::narrow; ++input)
            layers.read(network.third[regime * (Network::narrow + 1) + input]);
        network.danger[regime * (Network::narrow + 1) + Network::narrow].lanes[0] -= 16;
    }
}
} // namespace

std::unique_ptr<Network> Network::read(std::span<const char> bytes)
{
    const auto holds = [&](std::string_view header, std::size_t weights) {
        return std::string_view(bytes.data(), bytes.size()).starts_with(header) &&
               bytes.size() == header.size() + 2 * weights;
    };
    auto network = std::make_unique<Network>();
    if (holds(weightsHeader, sizeof(Network) / sizeof(float))) {
        WeightReader reader(bytes.subspan(weightsHeader.size()));
        forEachRow(*network, [&](auto& row) { reader.read(row); });
    } else if (holds(firstHeader, firstWeightCount)) {
        readFirstVersion(WeightReader(bytes.subspan(firstHeader.size())), *network);
    } else {
        throw Error("these are not weights for this version of the coach");
    }
    return network;
}

std::vector<char> Network::write() const
{
    std::vector<char> bytes(weightsHeader.begin(), weightsHeader.end());
    forEachRow(*this, [&](const auto& row) { writeWeights(row, bytes); });
    return bytes;
}
} // namespace sf
