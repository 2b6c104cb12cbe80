#include "formats/recording/setup_json.h"
#include "platform/system.h"
#include "review_library.h"
#include "rules/options.h"
#include "rules/rules.h"
#include "window/main_window.h"
#include "window/shutdown.h"
#include "window/wiring.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>

#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {
using namespace sf;

struct Launch {
    QString file;
    std::optional<int> game; ///< From 0.
    std::optional<Rules> rules;
    std::optional<int> level;
    std::optional<QString> seed;
    bool namesStyle = false;
    bool wantsPuzzles = false;
    bool reviewsLibrary = false;
};

/// QApplication reads these later. Desktops pass some of them, to restore a session for example.
void allowQtOptions(QCommandLineParser& parser)
{
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption(
        {"platform",
         QObject::tr("Qt's platform, such as xcb or wayland. Qt's other options work too."),
         "NAME"});
    const auto allow = [&](const char* names, const QString& value) {
        for (const QString& name : QString(names).split(u' ')) {
            QCommandLineOption option(name, {}, value);
            option.setFlags(QCommandLineOption::HiddenFromHelp);
            parser.addOption(option);
        }
    };
    allow("display geometry icon name platformpluginpath platformtheme plugin qmljsdebugger "
          "qwindowgeometry qwindowicon qwindowtitle session style stylesheet title visual",
          "VALUE");
    allow("dograb nograb reverse sync testability widgetcount", {});
}

/// Needs no display, so that --help and --version work anywhere. Nothing means that all is done.
std::optional<Launch> parseArguments(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(
        {{{"h", "help"}, QObject::tr("Show this help.")},
         {{"v", "version"}, QObject::tr("Show the version.")},
         {"rules", QObject::tr("Start a game at once: classic, casual or modern."), "rules"},
         {"game", QObject::tr("Which game of a file that holds several, from 1."), "N"},
         {"puzzles", QObject::tr("Start today's puzzles.")},
         {"review-library",
          QObject::tr("Review the stored games that are waiting, with no window.")},
         {"level", QObject::tr("The start level."), "N"},
         {"seed", QObject::tr("The seed. For Classic, the six digits of a fixed sequence."),
          "HEX"}});
    allowQtOptions(parser);
    parser.addPositionalArgument(
        "FILE", QObject::tr("A game, video, position or fumen to open, or a folder to import."),
        "[FILE]");
    if (!parser.parse(arguments))
        fail(parser.errorText());
    if (parser.isSet("help")) {
        std::cout << parser.helpText().toStdString();
        return std::nullopt;
    }
    if (parser.isSet("version")) {
        std::cout << "stackframe " STACKFRAME_VERSION "\n";
        return std::nullopt;
    }
    if (parser.positionalArguments().size() > 1)
        fail(QObject::tr("only one file can be opened"));
    Launch launch{.file = parser.positionalArguments().value(0),
                  .namesStyle = parser.isSet("style"),
                  .wantsPuzzles = parser.isSet("puzzles"),
                  .reviewsLibrary = parser.isSet("review-library")};
    if (parser.isSet("rules"))
        launch.rules = at("--rules", [&] { return rulesNamed(parser.value("rules")); });
    if (parser.isSet("seed"))
        launch.seed = parser.value("seed");
    const auto number = [&](const QString& name, int least, int most) {
        bool valid = false;
        const int value = parser.value(name).toInt(&valid);
        if (!valid)
            fail(QObject::tr("--%1 takes a whole number").arg(name));
        requireRange(qPrintable("--" + name), value, least, most);
        return value;
    };
    if (parser.isSet("level"))
        launch.level = number("level", 0, 29);
    if (parser.isSet("game"))
        launch.game = number("game", 1, 1000) - 1;
    return launch;
}

/// What --rules names starts from its defaults, so that a script always gets the same game.
Setup setupFor(const Launch& launch, const Setup& remembered)
{
    Setup setup = remembered;
    if (launch.rules)
        setup = withHandlingOf(withRules({}, *launch.rules), remembered);
    setup.level = launch.level.value_or(setup.level);
    validate(setup);
    if (Setup probe = setup; launch.seed)
        applyTypedSeed(probe, *launch.seed);
    return setup;
}

/// A package brings the font along, since few systems have it.
void loadShippedFonts()
{
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

int run(int argc, char** argv)
{
    std::optional<Launch> launch;
    {
        const QCoreApplication reader(argc, argv);
        launch = parseArguments(QCoreApplication::arguments());
        if (launch && launch->reviewsLibrary)
            return reviewLibrary();
    }
    if (!launch)
        return 0;
    if (launch->rules)
        setupFor(*launch, {});

    const QApplication application(argc, argv);
    if (!launch->namesStyle)
        QApplication::setStyle("Fusion");
    QApplication::setApplicationName("Stackframe");
    QApplication::setDesktopFileName("stackframe");
    loadShippedFonts();
    MainWindow window;
    onShutdown(&window, [&window] { window.saveForShutdown(); });
    Parts& parts = window.parts();
    if (!launch->file.isEmpty())
        parts.session.open(launch->file, launch->game);
    else if (launch->rules || launch->level || launch->seed)
        parts.session.startGame(setupFor(*launch, parts.preferences->newGame),
                                launch->seed.value_or(QString()), Session::Start::AtOnce);
    else if (launch->wantsPuzzles)
        startTodaysPuzzles(parts, &window);
    else
        window.welcome();
    window.show();
#ifdef __GLIBC__
    // Building the window, and whatever is done between games, leaves freed memory in the heap.
    const auto trimSoon = [&window] { QTimer::singleShot(500, &window, [] { malloc_trim(0); }); };
    trimSoon();
    QObject::connect(&parts.session.engine(), &GameEngine::aboutToPlay, &window, trimSoon);
#endif
    return QApplication::exec();
}
} // namespace

int main(int argc, char** argv)
{
    sf::platform::prepareStreams();
    try {
        return sf::platform::finish(run(argc, argv));
    } catch (const sf::Error& error) {
        std::cerr << "stackframe: " << error.what() << '\n';
        return sf::platform::finish(2);
    }
}
