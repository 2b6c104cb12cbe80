#include "fuzz/parsers.h"

#include "formats/any_file.h"
#include "formats/elsewhere/nestrischamps.h"
#include "formats/elsewhere/ngf_frames.h"
#include "formats/elsewhere/tetrio.h"
#include "formats/fm2.h"
#include "formats/fumen.h"
#include "formats/fumen_games.h"
#include "formats/gzip.h"
#include "formats/recording.h"
#include "formats/text.h"
#include "history/condition.h"
#include "rules/picture.h"
#include "settings/settings.h"

namespace sf::test {
namespace {
/// An `Error` from `read` is a refusal. One from `check` is a fault.
template <typename Read, typename Check>
bool ifAccepted(Read read, Check check)
{
    std::optional<decltype(read())> value;
    try {
        value.emplace(read());
    } catch (const Error&) {
        return true;
    }
    return check(*value);
}

bool sameEnd(const Game& a, const Game& b)
{
    return a.timeline().lastState() == b.timeline().lastState() &&
           pictureOf(a.timeline().lastState()).rows > 0;
}

bool playsOrSaysWhyNot(const Scene& scene)
{
    return ifAccepted([&] { return Game::fromPosition(scene.setup, scene.position); },
                      [](Game game) {
                          for (int frame = 0; frame < 200; ++frame)
                              game.timeline().append(frame % 7 == 0 ? Button::HardDrop
                                                                    : Button::Down);
                          return sameEnd(game, readRecording(writeRecording(game)).game);
                      });
}

bool fm2(const QByteArray& bytes)
{
    return ifAccepted([&] { return readFm2(withoutByteOrderMark(bytes)).game; },
                      [](const Game& game) { return sameEnd(game, readFm2(writeFm2(game)).game); });
}

bool recording(const QByteArray& bytes)
{
    return ifAccepted(
        [&] { return readRecording(bytes).game; },
        [](const Game& game) { return sameEnd(game, readRecording(writeRecording(game)).game); });
}

bool fumen(const QByteArray& bytes)
{
    return ifAccepted([&] { return readFumen(bytes); },
                      [](const Fumen& pages) {
                          // Comments are left out, because writing may cut a long one.
                          return std::ranges::equal(pages, readFumen(writeFumen(pages)),
                                                    [](const FumenPage& a, const FumenPage& b) {
                                                        return a.cells == b.cells &&
                                                               a.piece == b.piece;
                                                    }) &&
                                 playsOrSaysWhyNot(sceneOf(pages, pages.size() / 2));
                      });
}

bool position(const QByteArray& bytes)
{
    return ifAccepted([&] { return readPosition(bytes); },
                      [](const Scene& scene) {
                          return readPosition(writePosition(scene)).position == scene.position &&
                                 playsOrSaysWhyNot(scene);
                      });
}

bool condition(const QByteArray& bytes)
{
    const Setup setup{.rules = static_cast<Rules>(bytes.size() % 3), .level = 1};
    return ifAccepted([&] { return Condition::parse(bytes.toStdString(), setup.rules); },
                      [&](const Condition& parsed) {
                          return parsed.framesIn(Timeline(setup)).size() ==
                                 (parsed(startGame(setup)) ? 1 : 0);
                      });
}

bool settings(const QByteArray& bytes)
{
    QStringList problems;
    return ifAccepted(
        [&] { return Settings::read(bytes, problems); },
        [&](const Settings& read) { return Settings::read(read.write(), problems) == read; });
}

/// Every frame can be drawn, and the game survives being saved and played on from.
bool foreignGame(const std::function<std::vector<ListedGame>()>& list)
{
    return ifAccepted([&] { return list().front().load().game; },
                      [](Game game) {
                          const bool saves =
                              sameEnd(game, readRecording(writeRecording(game)).game);
                          const Frame middle =
                              (game.timeline().first() + game.timeline().last()) / 2;
                          if (game.timeline().at(middle).ended())
                              return saves;
                          game.continueFrom(middle);
                          for (int frame = 0; frame < 100; ++frame)
                              game.timeline().append(Button::Down);
                          return saves && sameEnd(game, readRecording(writeRecording(game)).game);
                      });
}

bool ngf(const QByteArray& bytes)
{
    return foreignGame([&] {
        bool isWhole = true;
        const QByteArray frames = unpacked(bytes, isWhole);
        if (!sf::ngf::looksLikeFrames(frames))
            fail(QString("no frames"));
        return listNestrisChamps(frames, 0);
    });
}

bool tetrio(const QByteArray& bytes)
{
    return foreignGame([&] { return listTetrio(bytes); });
}

constexpr std::array parsers{fm2, recording, fumen, position, condition, settings, ngf, tetrio};
} // namespace

QStringList fuzzedParsers()
{
    return {"fm2", "recording", "fumen", "position", "condition", "settings", "ngf", "tetrio"};
}

bool survivesParser(const QString& parser, const QByteArray& bytes)
{
    return parsers.at(fuzzedParsers().indexOf(parser))(bytes);
}
} // namespace sf::test
