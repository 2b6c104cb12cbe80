#include "session/new_games.h"

#include "core/pattern.h"
#include "formats/recording/setup_json.h"

#include <QRandomGenerator>

namespace sf {
namespace {
bool hasFixedSequence(const Setup& setup)
{
    return setup.classic.dealer == Dealer::Sequence;
}
} // namespace

Game seededGame(Setup setup, const QString& typedSeed)
{
    setup.classic.dealer = Dealer::Cartridge;
    setup.modern.rules.shuffle = Shuffle::Own;
    setup.modern.seat = Seat::First;
    setup.modern.singleMoves = false;
    setup.revision = Revision::Newest;
    if (typedSeed.isEmpty())
        setup.seed = QRandomGenerator::global()->generate();
    else
        applyTypedSeed(setup, typedSeed);
    Game game = Game::fresh(setup);
    game.setProvenance({.typedSeed = !typedSeed.isEmpty()});
    return game;
}

Game anotherGameLike(const Game& game, const Setup& player)
{
    const Timeline* opponent = game.timeline().opponent();
    const Setup setup =
        withHandlingOf(setupAfter(game.timeline().lastState(),
                                  opponent != nullptr ? opponent->lastState().tally.attack : 0),
                       player);
    const bool keepsSeed = game.provenance().typedSeed || hasFixedSequence(setup);
    return seededGame(setup, keepsSeed ? QString::number(setup.seed, 16).rightJustified(6, u'0')
                                       : QString());
}

Position dealtPosition(const Scene& scene)
{
    Position position = scene.position;
    if (Random random{QRandomGenerator::global()->generate64()}; !scene.pattern.isEmpty())
        position.queue = Pattern::parse(scene.pattern.toStdString()).deal(random);
    return position;
}

Game gameFromScene(const Scene& scene, const Setup& player)
{
    Setup setup = withHandlingOf(scene.setup, player);
    if (!hasFixedSequence(setup))
        setup.seed = QRandomGenerator::global()->generate();
    return Game::fromPosition(setup, dealtPosition(scene));
}
} // namespace sf
