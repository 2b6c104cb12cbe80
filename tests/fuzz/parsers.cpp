#include "fuzz/parsers.h"

#include "formats/any_file.h"
#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "formats/gzip.h"
#include "formats/imports/jstris.h"
#include "formats/imports/nestrischamps.h"
#include "formats/imports/ngf_frames.h"
#include "formats/movie/fm2.h"
#include "formats/recording/recording.h"
#include "formats/roll_text.h"
#include "formats/tetrio/tetrio.h"
#include "formats/text.h"
#include "history/condition.h"
#include "pictures/screenshot.h"
#include "rules/picture.h"
#include "settings/settings.h"
#include "storage/review_text.h"
#include "training/answers.h"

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

Fumen pagesIn(const QByteArray& bytes)
{
    QStringList warnings;
    return sf::readFumen(bytes, warnings);
}

bool fumen(const QByteArray& bytes)
{
    return ifAccepted([&] { return pagesIn(bytes); },
                      [](const Fumen& pages) {
                          // Comments are left out, because writing may cut a long one.
                          return std::ranges::equal(pages, pagesIn(writeFumen(pages)),
                                                    [](const FumenPage& a, const FumenPage& b) {
                                                        return a.cells == b.cells &&
                                                               a.piece == b.piece;
                                                    }) &&
                                 playsOrSaysWhyNot(sceneOf(pages, pages.size() / 2));
                      });
}

bool position(const QByteArray& bytes)
{
    return ifAccepted([&] { return readStoredPosition(bytes); },
                      [](const Scene& scene) {
                          return readStoredPosition(writePosition(scene)).position ==
                                     scene.position &&
                                 playsOrSaysWhyNot(scene);
                      });
}

/// It survives being written, and any answer that the search accepts or finds can be judged.
bool puzzle(const QByteArray& bytes)
{
    const auto read = [&] {
        const Scene scene = readStoredPosition(bytes);
        if (!scene.puzzle)
            fail(QString("no puzzle"));
        return std::pair(scene, Game::fromPosition(scene.setup, scene.position).timeline());
    };
    return ifAccepted(read, [](const std::pair<Scene, Timeline>& opened) {
        auto [scene, timeline] = opened;
        int steps = 0;
        const std::function<bool()> isEnough = [&] { return ++steps > 20; };
        AnswerSearch search(scene.setup, scene.position, *scene.puzzle, isEnough);
        const std::vector<Answer> found = search.find(1);
        for (const Buttons buttons :
             buttonsFor(timeline, found.empty() ? scene.puzzle->answer : found[0], {})
                 .value_or(std::vector<Buttons>()))
            timeline.append(buttons);
        const Scene again = readStoredPosition(writePosition(scene));
        return again.puzzle == scene.puzzle && again.position == scene.position &&
               std::ssize(reportOn(timeline, timeline.first(), *scene.puzzle).played) <=
                   scene.puzzle->pieces;
    });
}

bool pattern(const QByteArray& bytes)
{
    return ifAccepted([&] { return Pattern::parse(bytes.toStdString()); },
                      [](const Pattern& parsed) {
                          Random random;
                          const std::vector<Tetromino> dealt = parsed.deal(random);
                          return std::ssize(dealt) == parsed.length() &&
                                 std::ranges::count(parsed.queues(1),
                                                    Queue().followedBy(dealt[0])) == 1;
                      });
}

bool review(const QByteArray& bytes)
{
    return ifAccepted([&] { return readReview(bytes); },
                      [](const Review& read) {
                          const bool hasWords =
                              std::ranges::all_of(read.verdicts, [](const Verdict& verdict) {
                                  return keyOf(verdict).size() < 40 &&
                                         (!verdict.slip || !sentenceFor(*verdict.slip).empty());
                              });
                          return hasWords && readReview(writeReview(read)).verdicts.size() ==
                                                 read.verdicts.size();
                      });
}

bool pastedFrames(const QByteArray& bytes)
{
    const Timeline timeline(Setup{});
    return ifAccepted([&] { return readPastedButtons(bytes); },
                      [](const std::vector<Buttons>& frames) {
                          return std::ssize(frames) <= maxFrames;
                      }) &&
           ifAccepted([&] { return frameNamed(bytes, timeline); },
                      [&](Frame frame) { return timeline.at(frame).frame == timeline.first(); });
}

/// Decoding is Qt's work, so the bytes are taken as pixels: a width, a zoom, and a colour each.
bool picture(const QByteArray& bytes)
{
    const auto read = [&] {
        const int width = bytes.size() > 2 ? 1 + static_cast<uchar>(bytes[0]) % 64 : 0;
        if (width == 0 || bytes.size() - 2 < width)
            fail(QString("no pixels"));
        QImage image(width, std::min<int>((bytes.size() - 2) / width, 64), QImage::Format_RGB32);
        for (int index = 0; index < width * image.height(); ++index) {
            const auto colour = static_cast<uchar>(bytes[2 + index]);
            image.setPixel(index % width, index / width,
                           qRgb(colour & 0xe0, colour << 3 & 0xe0, colour << 6 & 0xc0));
        }
        const pictures::Screenshot screenshot(
            image.scaled(image.size() * (1 + static_cast<uchar>(bytes[1]) % 12)));
        const pictures::Reading reading = screenshot.boards().front();
        if (reading.doubt != pictures::Doubt::None)
            fail(textOf(reading.doubt));
        return pictures::sceneOf(reading);
    };
    return ifAccepted(read, playsOrSaysWhyNot);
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
        if (!sf::console::looksLikeFrames(frames))
            fail(QString("no frames"));
        return listNestrisChamps(frames, unwatched);
    });
}

bool tetrio(const QByteArray& bytes)
{
    return foreignGame([&] { return listTetrio(bytes, unwatched); });
}

bool jstris(const QByteArray& bytes)
{
    return foreignGame([&] { return listJstris(bytes, unwatched); });
}

constexpr std::array parsers{fm2,    recording, fumen,   position, condition,    settings, ngf,
                             tetrio, puzzle,    pattern, review,   pastedFrames, picture,  jstris};
} // namespace

QStringList fuzzedParsers()
{
    return {"fm2",    "recording", "fumen",   "position", "condition", "settings", "ngf",
            "tetrio", "puzzle",    "pattern", "review",   "frames",    "picture",  "jstris"};
}

bool survivesParser(const QString& parser, const QByteArray& bytes)
{
    return parsers.at(fuzzedParsers().indexOf(parser))(bytes);
}
} // namespace sf::test
