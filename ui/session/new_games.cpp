#include "session/new_games.h"

#include "formats/setup_json.h"

#include <QRandomGenerator>

namespace sf {
Game seededGame(Setup setup, const QString& typedSeed)
{
    setup.classic.dealer = Dealer::Cartridge;
    setup.revision = Revision::Newest;
    if (typedSeed.isEmpty())
        setup.seed = QRandomGenerator::global()->generate();
    else
        applyTypedSeed(setup, typedSeed);
    return Game::fresh(setup);
}
} // namespace sf
