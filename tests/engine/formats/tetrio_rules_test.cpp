#include "coach/self_play.h"
#include "history/queries.h"
#include "rules/modern/bag.h"
#include "rules/modern/srs.h"
#include "support/foreign_files.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

/// TETR.IO's movement and scoring, on runs that are written here.
class TetrioRulesTest : public QObject {
    Q_OBJECT

    QJsonArray m_events;
    int m_frame = 0;

    void hold(const char* key, int frames = 1)
    {
        for (const char* type : {"keydown", "keyup"}) {
            m_events << QJsonObject{{"frame", m_frame},
                                    {"type", type},
                                    {"data", QJsonObject{{"key", key}, {"subframe", 0}}}};
            m_frame += std::exchange(frames, 1);
        }
    }

    Timeline replay(int seed) const
    {
        const QJsonObject handling{{"das", 10}, {"arr", 2}, {"sdf", 41}};
        QJsonObject run = tetrioRun(0,
                                    {{"allow180", true},
                                     {"seed", seed},
                                     {"g", 0},
                                     {"hasgarbage", true},
                                     {"handling", handling}},
                                    m_events);
        run["frames"] = m_frame + 10;
        return readGame(tetrioSolo(run)).game.timeline();
    }

    static int seedThatBeginsWith(Tetromino type)
    {
        for (int seed = 1;; ++seed)
            if (Random random{static_cast<std::uint64_t>(seed)};
                shuffledBag(Shuffle::Tetrio, random, true)[0] == type)
                return seed;
    }

    /// The coach's game, with a key press for each of its moves.
    Timeline typeInACoachsGame(int pieces)
    {
        Timeline played(
            {.seed = 5,
             .rules = Rules::Modern,
             .level = 1,
             .modern = {
                 .goal = Goal::Sandbox, .dasTenths = 300, .softDrop = 0, .rules = tetrioRules}});
        while (played.lastState().tally.locks < pieces)
            playPiece(played, Coach());
        const std::initializer_list<std::pair<Button, const char*>> keys{
            {Button::Hold, "hold"},     {Button::A, "rotateCW"},
            {Button::B, "rotateCCW"},   {Button::HalfTurn, "rotate180"},
            {Button::Down, "softDrop"}, {Button::HardDrop, "hardDrop"}};
        for (GameState state = played.at(played.first()); state.frame < played.last();) {
            const Buttons before = state.held;
            if (played.advance(state).has(Event::Moved))
                hold(state.held.has(Button::Left) ? "moveLeft" : "moveRight");
            for (const auto& [button, key] : keys)
                if (state.held.without(before).has(button))
                    hold(key);
        }
        return played;
    }

private slots:

    void init()
    {
        m_events = {};
        m_frame = 0;
    }

    void aHeldKeyShiftsOnceAndRepeatsAfterTheDelay()
    {
        hold("moveRight", 30);
        const Timeline game = replay(seedThatBeginsWith(Tetromino::T));
        QCOMPARE(game.at(1).piece.x, 5);
        QCOMPARE(game.at(9).piece.x, 5);
        QCOMPARE(game.at(10).piece.x, 6);
        QCOMPARE(game.at(12).piece.x, 7);
        QCOMPARE(game.at(30).piece.x, 8);
    }

    void theIKicksOffTheFloorAlikeToBothSides()
    {
        for (const auto& [key, column] : {std::pair("rotateCW", 6), {"rotateCCW", 3}}) {
            init();
            for (const char* pressed : {"softDrop", key, "hardDrop"})
                hold(pressed);
            const Memory board = replay(seedThatBeginsWith(Tetromino::I)).lastState().memory;
            QCOMPARE(board.measure().height, 4);
            QCOMPARE(board.rowBits(srs::flipped(0)), 1U << column);
        }
    }

    void spinsAndAttackFollowTetriosTable()
    {
        const Timeline played = typeInACoachsGame(60);
        const Timeline game = replay(5);
        QCOMPARE(game.lastState().memory, played.lastState().memory);
        int spinDoubles = 0;
        for (const Move move : movesOf(game)) {
            const GameState state = game.at(move.lock);
            if (state.cleared != 2 || state.feat.spin != Spin::Full || state.feat.combo > 0)
                continue;
            ++spinDoubles;
            QCOMPARE(state.tally.attack - game.at(move.spawn).tally.attack,
                     state.feat.backToBack ? 5 : 4);
        }
        QVERIFY(spinDoubles >= 2);
        QCOMPARE(game.lastState().tally.attack, played.lastState().tally.attack);
    }
};

SF_TEST_MAIN(tetrio_rules_test, QCoreApplication, TetrioRulesTest)
#include "tetrio_rules_test.moc"
