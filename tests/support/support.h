#pragma once

#include "formats/any_file.h"
#include "formats/fumen/fumen.h"
#include "formats/position/board_text.h"
#include "formats/text.h"
#include "history/game.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

/// The entry point that the test program calls for the file `name`.cpp.
#define SF_TEST_MAIN(name, Application, Suite)                                                     \
    int name(int argc, char** argv)                                                                \
    {                                                                                              \
        const sf::test::Sandbox sandbox;                                                           \
        const Application application(argc, argv);                                                 \
        Suite suite;                                                                               \
        return QTest::qExec(&suite, argc, argv);                                                   \
    }

/// The reference data is not part of the project. Without it a test is skipped, except in CI.
#define SF_REQUIRE_REFERENCE_DATA()                                                                \
    if (!QFileInfo::exists(sf::test::referenceData({}))) {                                         \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "../shared/data is missing");                  \
        QSKIP("../shared/data is not here");                                                       \
    }

/// For a test that needs a shell, Unix's signals, or an FFmpeg that can write video or be hidden.
#define SF_REQUIRE_UNIX()                                                                          \
    if (QSysInfo::kernelType() == "winnt")                                                         \
    QSKIP("this needs the tools of Unix")

#define SF_CONTAINS(text, part)                                                                    \
    do {                                                                                           \
        const QString actual = QString().append(text);                                             \
        QVERIFY2(actual.contains(part), qPrintable("got: " + actual));                             \
    } while (false)

namespace sf::test {
/// While it lives, settings and data go to an empty folder, and windows to no screen.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    QByteArray m_previous;
};

QString referenceData(const QString& name);
QString testData(const QString& name);
/// The rows of a tab-separated file, without its header.
QList<QStringList> readTable(const QString& path);
/// The first thing in a file of any kind.
Content readAny(const QByteArray& file, const Setup& defaults = {});
Content readAny(const QByteArray& file, const Setup& defaults, QStringList& warnings);
Scene readPosition(const QByteArray& bytes, const Setup& defaults = {});
Fumen readFumen(const QByteArray& text);
using sf::readFumen;
using sf::readPosition;
LoadedGame readGame(const QByteArray& file);
Game loadGame(const QString& path);
QByteArray traceOf(const Timeline& timeline);

Setup setupOf(Rules rules, int level = 1, std::uint64_t seed = 7);
/// A game's first frame, with these rows on its floor and these pieces to come.
GameState stateWith(const Setup& setup, const QStringList& rows, const QString& pieces);
Events hold(GameState& state, Buttons buttons, int frames = 1);
/// A frame with the buttons down and a frame with none.
Events tap(GameState& state, Buttons buttons, int times = 1);
/// Steps until one of the events happens. Returns how many frames that took.
int runUntil(GameState& state, Events events, Buttons held = {});
/// Plays up to `frames` more frames of aimless buttons.
void playAtRandom(Timeline& timeline, Random& random, int frames);

/// The message of the `Error` that `work` throws.
template <typename Work>
QString errorOf(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return messageOf(error);
    }
    return "no error";
}

struct Outcome {
    int code;
    QByteArray out;
    QString err;
};

Outcome runProgram(const QString& program, const QStringList& arguments,
                   const QByteArray& input = {});
Outcome runCli(const QStringList& arguments, const QByteArray& input = {});
} // namespace sf::test
