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

    static bool canClear(const GameState& state, Script script, int pieces, int lines)
    {
        if (state.tally.rows >= lines)
            return true;
        if (pieces == 0 || state.ended())
            return false;
        const Choices choices(state, 5);
        for (std::size_t index = 0; index < choices.placements().size(); ++index) {
            if (choices.placements()[index].usesHold)
                continue;
            GameState next = state;
            for (const Buttons buttons : choices.buttonsFor(index))
                step(next, buttons, script);
            while (next.phase != Phase::Fall && !next.ended())
                step(next, {}, script);
            // With so few pieces, one that lands high cannot help.
            if (next.tally.stack.height <= state.tally.stack.height + 2 &&
                canClear(next, script, pieces - 1, lines))
                return true;
        }
        return false;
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
            QDir(SOURCE_FOLDER "/resources/drills").entryInfoList(QDir::Files);
        QVERIFY(drills.size() >= 12);
        for (const QFileInfo& file : drills) {
            const Scene scene = readPosition(readFile(file.filePath()));
            const int lines =
                QRegularExpression("clear (\\d) line").match(scene.title).captured(1).toInt();
            const GameState start =
                Game::fromPosition(scene.setup, scene.position).timeline().lastState();
            QVERIFY2(lines > 0 &&
                         canClear(start, scene.position.queue,
                                  1 + static_cast<int>(scene.position.queue.size()), lines),
                     qPrintable(file.fileName()));
        }
    }
};

SF_TEST_MAIN(placements_test, QCoreApplication, PlacementsTest)
#include "placements_test.moc"
