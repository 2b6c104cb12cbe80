#include "support/support.h"
using namespace sf;
using namespace sf::test;

class CoreTest : public QObject {
    Q_OBJECT
private slots:

    void indicesAndPointsConvertBothWays()
    {
        const Memory memory({16, 32});
        for (int index = 0; index < Memory::capacity; ++index)
            QCOMPARE(memory.indexOf(memory.pointOf(index)), index);
        QCOMPARE(memory.indexOf({3, 2}), 35);
        QCOMPARE(Memory({10, 20, Ceiling::Wraps}).indexOf({0, -2}), 236);
    }

    void removingRowsMovesThoseAboveDown()
    {
        Memory memory = boardFromRows({"T...", "XXXX", ".J..", "IIII", "..S."}, {4, 8});
        QCOMPARE(memory.removeFullRows(), 0b0101'0000U);
        QCOMPARE(rowsOf(memory), QStringList({"T...", ".J..", "..S."}));
        QCOMPARE(memory.measure().height, 3);
        QCOMPARE(memory.measure().holes, 3);
    }

    void turnsComeFromXorAndReversal()
    {
        QCOMPARE(maskOf(ShapeSet::Cartridge, Tetromino::T, 1), 0b010'110'010U);
        QCOMPARE(maskOf(ShapeSet::Cartridge, Tetromino::T, 2), 0b010'111'000U);
        QCOMPARE(maskOf(ShapeSet::Cartridge, Tetromino::T, 3), 0b000'111'010U ^ 160);
    }

    void theCeilingDecidesWhatFitsAboveTheBoard()
    {
        const Piece piece = Piece::at(Tetromino::I, ShapeSet::Cartridge, 1, {0, 0});
        QVERIFY(Memory({10, 20, Ceiling::Open}).fits(piece));
        QVERIFY(!Memory({10, 20, Ceiling::Solid}).fits(piece));
        QVERIFY(!Memory().fits(piece.moved(-1, 0)));
        QCOMPARE(Memory().dropped(piece).y, 18);
    }

    void theGeneratorIsSplitmix64() { QCOMPARE(Random{0}.next(), 0xe220a8397b1dcdafU); }
};

SF_TEST_MAIN(core_test, QCoreApplication, CoreTest)
#include "core_test.moc"
