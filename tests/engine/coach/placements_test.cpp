#include "coach/choices.h"
#include "formats/any_file.h"
#include "storage/files.h"
#include "support/support.h"

#include <QRegularExpression>

#include <set>
using namespace sf;
using namespace sf::test;

class PlacementsTest : public QObject {
    Q_OBJECT

    /// Tries every press on every frame, through the real rules.
    static std::set<Shape> bruteForce(const GameState& start, int tapInterval)
    {
        std::set<Shape> locks;
        // By turn, column and frames until the next press. All else is alike on one frame.
        std::map<std::array<int, 3>, GameState> frontier{{{0, 0, 0}, start}};
        while (!frontier.empty()) {
            std::map<std::array<int, 3>, GameState> next;
            for (const auto& [key, from] : frontier)
                for (const Buttons side : std::array<Buttons, 3>{{{}, Button::Left, Button::Right}})
                    for (const Buttons turn : std::array<Buttons, 3>{{{}, Button::A, Button::B}}) {
                        const bool presses = !(side | turn).empty();
                        if (presses && key[2] > 0)
                            continue;
                        GameState state = from;
                        step(state, side | turn);
                        if (state.phase == Phase::Fall)
                            next.try_emplace({state.piece.turn, state.piece.x,
                                              presses ? tapInterval - 1 : std::max(key[2] - 1, 0)},
                                             state);
                        else if (from.memory.fits(state.piece))
                            locks.insert(state.piece.cells());
                    }
            frontier = std::move(next);
        }
        return locks;
    }

    static GameState raggedState(Rules rules, int level, Random& random)
    {
        Setup setup = setupOf(rules, level, random.next());
        setup.classic.region = random.below(4) == 0 ? Region::Pal : Region::Ntsc;
        setup.casual.columns = 4 + random.below(13);
        GameState state = startGame(setup);
        Memory& memory = state.memory;
        for (int y = memory.rows() - random.below(rules == Rules::Classic ? 21 : 17);
             y < memory.rows(); ++y)
            for (int x = 1; x < memory.columns(); ++x)
                memory[{(x + y) % memory.columns(), y}] =
                    random.below(4) == 0 ? garbageCell : emptyCell;
        if (rules == Rules::Classic && random.below(8) == 0)
            memory[{random.below(10), -1}] = garbageCell;
        if (random.below(8) > 0)
            state.classic.drop = 0;
        hold(state, {}, random.below(2));
        return state;
    }

    /// What a placement achieves, in the words of the drills' names.
    static QStringList featsOf(const GameState& before, const GameState& after, Piece placed,
                               const std::vector<Buttons>& buttons)
    {
        const auto lastMove = std::find_if(buttons.rbegin(), buttons.rend(), [](Buttons held) {
            return held.has(sideways | Button::A | Button::B);
        });
        const bool rotatedLast = lastMove != buttons.rend() && lastMove->has(Button::A | Button::B);
        const bool isCovered = !before.memory.fits(placed.moved(0, -1));
        const bool cleared = after.tally.rows > before.tally.rows;
        const std::initializer_list<std::pair<const char*, bool>> all{
            {"tuck", isCovered && !rotatedLast},
            {"spin", cleared && ((isCovered && rotatedLast) || after.feat.spin != Spin::None)},
            {"T-spin_", cleared && after.feat.spin == Spin::Full},
            {"mini", cleared && after.feat.spin == Spin::Mini},
            {"well", after.tally.tetrises > 0},
            {"combo", after.feat.combo == 3},
            {"perfect", after.feat.perfect}};
        QStringList feats;
        for (const auto& [name, holds] : all)
            if (holds)
                feats << name;
        return feats;
    }

    /// The coach knows one way to each place. A spin may need another: land first, and then rotate.
    static std::vector<std::vector<Buttons>> waysToPlace(const GameState& state, bool withSpins)
    {
        std::vector<std::vector<Buttons>> ways;
        const Choices choices(state, 5);
        for (std::size_t index = 0; index < choices.placements().size(); ++index) {
            if (choices.placements()[index].usesHold)
                continue;
            std::vector<Buttons> way = ways.emplace_back(choices.buttonsFor(index));
            if (!withSpins || way.back() != Button::HardDrop)
                continue;
            way.pop_back();
            way.insert(way.end(), 60, Button::Down);
            way.insert(way.end(), {Button::A, Button::HardDrop});
            ways.push_back(way);
        }
        return ways;
    }

    /// Whether the lines can be cleared in a way that has each of the `feats` in it.
    static bool canClear(const GameState& state, Script script, int pieces, int lines,
                         const QStringList& feats)
    {
        if (state.tally.rows >= lines)
            return feats.isEmpty();
        if (pieces == 0 || state.ended())
            return false;
        std::vector<std::pair<GameState, QStringList>> outcomes;
        for (const std::vector<Buttons>& way : waysToPlace(state, feats.contains("spin"))) {
            GameState next = state;
            for (const Buttons buttons : way)
                step(next, buttons, script);
            const Piece placed = next.piece;
            while (next.phase != Phase::Fall && !next.ended())
                step(next, {}, script);
            QStringList left = feats;
            for (const QString& feat : featsOf(state, next, placed, way))
                left.removeAll(feat);
            // With so few pieces, one that lands high cannot help.
            if (next.tally.stack.height <= state.tally.stack.height + 2)
                outcomes.emplace_back(next, left);
        }
        std::ranges::stable_sort(outcomes, {}, [](const auto& outcome) {
            return std::tuple(outcome.second.size(), outcome.first.tally.stack.holes,
                              outcome.first.tally.stack.height);
        });
        return std::ranges::any_of(outcomes, [&](const auto& outcome) {
            return canClear(outcome.first, script, pieces - 1, lines, outcome.second);
        });
    }

private slots:

    void tapPlacementsAreThoseOfABruteForceSearch()
    {
        Random random{11};
        for (int round = 0; round < 300; ++round) {
            const GameState state =
                raggedState(round % 4 == 0 ? Rules::Casual : Rules::Classic,
                            std::array{9, 15, 18, 19, 29}[random.below(5)], random);
            if (state.phase != Phase::Fall)
                continue;
            const int interval = 2 + random.below(7);
            const Choices choices(state, interval);
            std::set<Shape> found;
            for (const Placement& placement : choices.placements())
                QVERIFY(found.insert(placement.piece.cells()).second);
            QVERIFY2(found == bruteForce(state, interval),
                     qPrintable(QString("round %1").arg(round)));
        }
    }

    void theButtonsLeadThereThroughTheRealRules()
    {
        Random random{12};
        for (int round = 0; round < 300; ++round) {
            const GameState start =
                raggedState(static_cast<Rules>(round % 3), 1 + random.below(20), random);
            if (start.phase != Phase::Fall)
                continue;
            const int interval = 2 + random.below(7);
            const Choices choices(start, interval);
            for (std::size_t index = 0; index < choices.placements().size(); ++index) {
                GameState state = start;
                int sincePress = interval;
                for (const Buttons buttons : choices.buttonsFor(index)) {
                    QCOMPARE(state.phase, Phase::Fall);
                    if (!buttons.empty() && start.setup.rules == Rules::Classic)
                        QVERIFY(std::exchange(sincePress, 0) >= interval);
                    ++sincePress;
                    step(state, buttons);
                }
                QVERIFY(state.phase != Phase::Fall);
                QVERIFY(state.piece.cells() == choices.placements()[index].piece.cells());
            }
        }
    }

    void everyShippedDrillCanBeSolved()
    {
        const QFileInfoList drills =
            QDir(SOURCE_FOLDER "/resources/puzzles/first-steps").entryInfoList(QDir::Files);
        QVERIFY(drills.size() >= 12);
        for (const QFileInfo& file : drills) {
            const Scene scene = readPosition(readFile(file.filePath()));
            const int lines =
                QRegularExpression("clear (\\d) line").match(scene.title).captured(1).toInt();
            const GameState start =
                Game::fromPosition(scene.setup, scene.position).timeline().lastState();
            QStringList feats{"tuck", "spin", "T-spin_", "mini", "well", "combo", "perfect"};
            feats.removeIf([&](const QString& feat) { return !file.fileName().contains(feat); });
            const int pieces = 1 + static_cast<int>(scene.position.queue.size());
            QVERIFY2(lines > 0 && canClear(start, scene.position.queue, pieces, lines, feats),
                     qPrintable(file.fileName()));
            // One piece cannot make a combo, so the search must be able to say no.
            QVERIFY2(pieces > 1 || !canClear(start, {}, 1, lines, {"combo"}),
                     qPrintable(file.fileName()));
        }
    }
};

SF_TEST_MAIN(placements_test, QCoreApplication, PlacementsTest)
#include "placements_test.moc"
