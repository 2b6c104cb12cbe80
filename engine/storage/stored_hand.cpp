#include "storage/stored_hand.h"

#include "storage/files.h"
#include "storage/library.h"

#include <QFileInfo>

namespace sf {
HandChoice handChoiceFrom(const JsonReader& settings, QStringList& problems)
{
    HandChoice hands;
    Hand& hand = hands.usual;
    const auto readNumber = [&](int& target, const char* key, int low, int high) {
        if (settings.has(key))
            tolerate(problems,
                     [&] { target = static_cast<int>(settings.integer(key, low, high)); });
    };
    const auto flag = [&](const char* key, bool value = false) {
        tolerate(problems, [&] { value = settings.flag(key, value); });
        return value;
    };
    readNumber(hand.tapHertz, "tapSpeed", Hand::slowestHertz, Hand::fastestHertz);
    readNumber(hand.reaction, "reaction", 0, Hand::slowestReaction);
    hand.technique = flag("das") ? Technique::Das : Technique::Taps;
    hand.plainMoves = flag("plainMoves");
    hand.quickTaps = flag("quickTaps");
    // From before there was a guess, a hand that is not the default was chosen by the player.
    hands.guesses = flag("guessHand", hand == HandChoice().usual);
    return hands;
}

HandChoice storedHandChoice(QStringList& problems)
{
    QJsonObject settings;
    if (const QString path = settingsPath(); QFileInfo::exists(path))
        tolerate(problems, [&] {
            settings = at(path, [&] { return parseObject(readFile(path, maxSettingsSize)); });
        });
    return handChoiceFrom(JsonReader(settings), problems);
}

std::optional<HandGuess> handInLatestGames(Library& library)
{
    constexpr int fewestPieces = 25;
    constexpr int mostGames = 5;
    std::vector<HandGuess> games;
    for (const LibraryEntry& entry :
         library.latestOwn(classicRules.description().word, fewestPieces, mostGames))
        try {
            if (const auto game = guessHand(library.load(entry.id).first.game.timeline()))
                games.push_back(*game);
        } catch (const UnreadableGame&) {
            continue; // A damaged game is reported to whoever opens it.
        }
    return usualHand(games);
}

HandChoice withUsual(HandChoice hands, std::optional<HandGuess> guess)
{
    if (guess && hands.guesses)
        hands.usual = withGuess(hands.usual, *guess);
    return hands;
}

Hand storedHandFor(const Timeline& timeline, QStringList& problems)
{
    if (!traitsOf(timeline.setup()).dependsOnHand)
        return {};
    HandChoice hands = storedHandChoice(problems);
    if (hands.guesses && QFileInfo::exists(Library::defaultPath()))
        tolerate(problems, [&] {
            Library library(Library::defaultPath());
            hands = withUsual(hands, handInLatestGames(library));
        });
    return hands.handFor(timeline);
}
} // namespace sf
