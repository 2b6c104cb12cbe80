#include "formats/recording/setup_json.h"
#include "window/wiring.h"

#include <QFileInfo>
#include <QWidget>

namespace sf {
namespace {
void rememberFile(Preferences& preferences, const QString& path)
{
    const bool isShipped = path.startsWith(u':');
    if (isShipped || path.endsWith(".png"))
        return;
    preferences.change([absolute = QFileInfo(path).absoluteFilePath()](Settings& settings) {
        settings.recentFiles.removeAll(absolute);
        settings.recentFiles =
            (QStringList{absolute} + settings.recentFiles).mid(0, Settings::maxRecentFiles);
    });
}
} // namespace

void wireSettings(Parts& parts, QWidget* window)
{
    Preferences* preferences = &parts.preferences;
    Notices* notices = &parts.session.notices();
    const auto apply = [&parts] {
        applyToApplication(parts.preferences.theme());
        parts.commands.showKeys(parts.preferences->bindings);
        parts.session.setPlayersSetup(parts.preferences->newGame);
    };
    QObject::connect(preferences, &Preferences::changed, window, apply);
    apply();

    // Hints, reviews, retries and autoplay all get their hand from here.
    const auto chooseHand = [&parts] {
        const auto ofPuzzle = parts.trainer.isOn() ? parts.trainer.exercise().hand : std::nullopt;
        parts.coach.setHand(
            ofPuzzle ? *ofPuzzle
                     : parts.preferences->hands.handFor(parts.session.game().timeline()));
    };
    QObject::connect(preferences, &Preferences::changed, window, chooseHand);
    QObject::connect(&parts.session, &Session::replaced, window, chooseHand);
    QObject::connect(&parts.trainer, &Trainer::changed, window, chooseHand);
    chooseHand();
    QObject::connect(&parts.board, &BoardSource::tick, preferences, [&parts] {
        const GameState& state = parts.board.state();
        // The editor needs a colour for each piece.
        parts.preferences.setColourLevel(traitsOf(state.setup).levelColours &&
                                                 parts.session.mode() != Mode::Edit
                                             ? std::optional(state.level)
                                             : std::nullopt);
    });
    QObject::connect(&parts.session, &Session::fileUsed, preferences,
                     [preferences](const QString& path) { rememberFile(*preferences, path); });
    QObject::connect(&parts.session.engine(), &GameEngine::aboutToPlay, preferences, [&parts] {
        const QString rules = wordFor(parts.session.game().setup().rules);
        if (parts.session.game().provenance().origin == Origin::Played &&
            !parts.preferences->playedRules.contains(rules))
            parts.preferences.change([&](Settings& settings) { settings.playedRules << rules; });
    });

    const auto report = [notices](const QString& problem) {
        notices->post({Notices::Topic::Settings, problem});
    };
    QObject::connect(preferences, &Preferences::saveFailed, notices, report);
    if (!preferences->loadProblem().isEmpty())
        report(preferences->loadProblem());
}
} // namespace sf
