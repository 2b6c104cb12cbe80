#include "storage/weights.h"

#include "storage/files.h"

// A static library's resources are linked only if they are named, outside any namespace.
// NOLINTNEXTLINE(misc-use-anonymous-namespace)
static void linkWeights()
{
    Q_INIT_RESOURCE(weights);
}

namespace sf {
std::shared_ptr<const Network> shippedNetwork()
{
    linkWeights();
    return Network::read(readFile(":/coach/classic.weights"));
}
} // namespace sf
