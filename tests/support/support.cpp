#include "support/support.h"

#include "formats/any_file.h"
#include "formats/trace.h"
#include "storage/files.h"

#include <sstream>

namespace sf::test {
namespace {
void setHomes(const QByteArray& folder)
{
    qputenv("XDG_CONFIG_HOME", folder);
    qputenv("XDG_DATA_HOME", folder);
    qputenv("XDG_RUNTIME_DIR", folder);
    qputenv("LOCALAPPDATA", folder);
}
} // namespace

Sandbox::Sandbox() : m_previous(qgetenv("XDG_CONFIG_HOME"))
{
    setHomes(m_folder.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
}

Sandbox::~Sandbox()
{
    setHomes(m_previous);
}

QString referenceData(const QString& name)
{
    return SOURCE_FOLDER "/../shared/data/" + name;
}

QString testData(const QString& name)
{
    return SOURCE_FOLDER "/tests/data/" + name;
}

QList<QStringList> readTable(const QString& path)
{
    QList<QStringList> rows;
    for (const QString& line : QString(readFile(path)).split(u'\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split(u'\t');
    return rows;
}

Content readAny(const QByteArray& file, const Setup& defaults)
{
    QStringList ignored;
    return readAny(file, defaults, ignored);
}

Content readAny(const QByteArray& file, const Setup& defaults, QStringList& warnings)
{
    return AnyFile(file).read(0, defaults, warnings);
}

Scene readPosition(const QByteArray& bytes, const Setup& defaults)
{
    QStringList warnings;
    return sf::readPosition(bytes, defaults, warnings);
}

Fumen readFumen(const QByteArray& text)
{
    QStringList warnings;
    return sf::readFumen(text, warnings);
}

LoadedGame readGame(const QByteArray& file)
{
    return gameOf(readAny(file));
}

Game loadGame(const QString& path)
{
    return readGame(readFile(path)).game;
}

QByteArray traceOf(const Timeline& timeline)
{
    std::ostringstream out;
    writeTrace(timeline, out);
    return QByteArray::fromStdString(out.str());
}

Setup setupOf(Rules rules, int level, std::uint64_t seed)
{
    return {.seed = seed, .rules = rules, .level = static_cast<std::uint8_t>(level)};
}

GameState stateWith(const Setup& setup, const QStringList& rows, const QString& pieces)
{
    GameState state = startGame(setup);
    applyPosition(state, {.board = boardFromRows(rows, state.memory.size()),
                          .queue = parseQueue(pieces),
                          .level = state.level,
                          .lines = state.lines});
    return state;
}

Events hold(GameState& state, Buttons buttons, int frames)
{
    Events events;
    for (int i = 0; i < frames; ++i)
        events |= step(state, buttons);
    return events;
}

Events tap(GameState& state, Buttons buttons, int times)
{
    Events events;
    for (int i = 0; i < times; ++i) {
        events |= step(state, buttons);
        events |= step(state, {});
    }
    return events;
}

int runUntil(GameState& state, Events events, Buttons held)
{
    int frames = 1;
    while (!step(state, held).has(events) && !state.ended())
        ++frames;
    return frames;
}

void playAtRandom(Timeline& timeline, Random& random, int frames)
{
    constexpr std::array<Buttons, 10> choices{{{},
                                               {},
                                               Button::Left,
                                               Button::Right,
                                               Button::Down,
                                               Button::A,
                                               Button::B,
                                               Button::Left | Button::A,
                                               Button::HardDrop,
                                               Button::Hold}};
    Buttons held;
    for (int i = 0; i < frames && !timeline.lastState().ended(); ++i) {
        if (random.below(8) == 0)
            held = choices[random.below(choices.size())] & traitsOf(timeline.setup()).buttons;
        timeline.append(held);
    }
}

Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished =
        process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Outcome runCli(const QStringList& arguments, const QByteArray& input)
{
    return runProgram(PROGRAM_FOLDER "/stackframe-cli", arguments, input);
}
} // namespace sf::test
