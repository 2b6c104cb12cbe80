#include "pictures/screenshot.h"
#include "storage/files.h"
#include "support/support.h"

#include <QImage>
#include <QPainter>
using namespace sf;
using namespace sf::test;
using pictures::Doubt;

/// Boards without the console's screen around them, several in one picture, and false boards.
class ScreenshotBoardsTest : public QObject {
    Q_OBJECT

    static QStringList withWell()
    {
        return {"X.........", "XX...XX...", "XXXX.XXXX.", "XXXXXXXXX."};
    }

    static QStringList coloured()
    {
        return {"T.......L.", "TT..ZZ..L.", "TOO..ZZ.LL", "JOOSS.IIII"};
    }

    static QImage blank(QSize size, QColor colour = Qt::black)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        return image;
    }

    /// Calls `draw` with the top left of each block, on a board of 20 rows.
    static void forBlocks(const QStringList& rows, int cell,
                          const std::function<void(QPoint, QChar)>& draw)
    {
        for (int y = 0; y < rows.size(); ++y)
            for (int x = 0; x < rows[y].size(); ++x)
                if (rows[y][x] != u'.')
                    draw(QPoint(x, 20 - static_cast<int>(rows.size()) + y) * cell, rows[y][x]);
    }

    /// A board of a console with no frame, in our own drawing, at three times its size.
    static QImage bareBoard(const QStringList& rows)
    {
        QImage board = blank({80, 160});
        QPainter painter(&board);
        forBlocks(rows, 8, [&](QPoint corner, QChar) {
            const int kind = (corner.x() / 16 + corner.y() / 8) % 3;
            painter.fillRect(QRect(corner, QSize(7, 7)),
                             kind == 0 ? QColor(170, 40, 30) : QColor(50, 70, 230));
            painter.fillRect(QRect(corner + QPoint(1, 1), kind == 2 ? QSize(5, 5) : QSize(2, 2)),
                             Qt::white);
        });
        return board.scaled(board.size() * 3);
    }

    /// Boards between thin lines, as a broadcast has them.
    static QImage broadcastOf(const QList<QImage>& boards)
    {
        QImage page = blank({300 * static_cast<int>(boards.size()), 540}, QColor(20, 20, 40));
        QPainter painter(&page);
        for (QPoint corner(30, 30); const QImage& board : boards) {
            painter.fillRect(QRect(corner, board.size()) + QMargins(5, 5, 3, 3), Qt::gray);
            painter.fillRect(QRect(corner, board.size()) + QMargins(2, 2, 0, 0), Qt::black);
            painter.drawImage(corner, board);
            corner.rx() += 300;
        }
        return page;
    }

    /// A modern board between white walls, with its top left at (60, 60). A small letter is dim.
    static QImage modernBoard(const QStringList& rows)
    {
        const QMap<QChar, int> hues{{u'T', 305}, {u'J', 250}, {u'Z', 357}, {u'O', 47},
                                    {u'S', 82},  {u'L', 24},  {u'I', 158}};
        QImage page = blank({320, 500});
        QPainter painter(&page);
        painter.translate(60, 60);
        painter.fillRect(-2, 0, 204, 402, Qt::white);
        painter.fillRect(0, 0, 200, 400, Qt::black);
        forBlocks(rows, 20, [&](QPoint corner, QChar letter) {
            painter.fillRect(QRect(corner, QSize(20, 20)),
                             letter == u'X' ? QColor(130, 130, 130)
                                            : QColor::fromHsv(hues[letter.toUpper()], 190,
                                                              letter.isLower() ? 95 : 210));
        });
        return page;
    }

    static std::vector<pictures::Reading> boardsIn(const QImage& image)
    {
        return pictures::Screenshot(image).boards();
    }

    /// The rules and the stack of each board, or else "refused".
    static QString readingOf(const QImage& image)
    {
        QStringList words;
        for (const pictures::Reading& board : boardsIn(image))
            words << (board.doubt != Doubt::None
                          ? "refused"
                          : (board.grid.style == pictures::Style::Nes ? "classic " : "modern ") +
                                rowsOf(board.stack).join(u'/'));
        return words.join(u' ');
    }

    static QImage blurred(const QImage& image, double across, double down)
    {
        return image.scaled(qRound(across * image.width()), qRound(down * image.height()),
                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private slots:

    void theNewerPicturesAreRightOrRefused()
    {
        SF_REQUIRE_REFERENCE_DATA();
        for (const QStringList& row : readTable(referenceData("pictures/newer.tsv"))) {
            const QImage image(referenceData("pictures/" + row[0]));
            const QString right = row[1] + ' ' + row[2].split(u' ').join(' ' + row[1] + ' ');
            for (const double scale : {1.0, 1.3}) {
                QString read = readingOf(blurred(image, scale, scale));
                if (row[1] == "classic" || read != "refused")
                    QCOMPARE(read.replace(QRegularExpression("[A-Z]"), "X"), right);
            }
        }
        const auto boards = boardsIn(QImage(referenceData("pictures/broadcast-two-boards.jpg")));
        QCOMPARE(boards.at(0).current, Tetromino::None);
        QCOMPARE(boards.at(1).current, Tetromino::O);
    }

    void aBoardWithoutAFrameIsClassic()
    {
        const QStringList split{"XX......XX", "XXX....XXX", "XXXX..XXXX"};
        for (const QStringList& rows : {withWell(), split})
            for (const QImage& image : {bareBoard(rows), blurred(bareBoard(rows), 0.83, 0.7),
                                        bareBoard(rows).copy(0, 300, 240, 180)})
                QCOMPARE(readingOf(image), "classic " + rows.join(u'/'));
    }

    void whitePiecesAmongTwoColoursAreClassicWithoutGlints()
    {
        QImage board = modernBoard({});
        QPainter painter(&board);
        painter.translate(60, 60);
        const QMap<QChar, QColor> colours{{u'W', Qt::white}, {u'R', Qt::red}, {u'B', Qt::blue}};
        forBlocks({"WW..B...RR", "WWRRBBB.RR"}, 20, [&](QPoint corner, QChar letter) {
            painter.fillRect(QRect(corner + QPoint(1, 1), QSize(18, 18)), colours[letter]);
        });
        QCOMPARE(readingOf(board), "classic XX..X...XX/XXXXXXX.XX");
    }

    void aBoardWhoseEdgesAreNotShownIsRefused()
    {
        const QImage board = bareBoard(withWell());
        // The empty column could be on either side, or is missing.
        QCOMPARE(boardsIn(board.copy(-48, 0, 336, 480)).at(0).doubt, Doubt::UnclearEdges);
        QCOMPARE(boardsIn(board.copy(0, 0, 216, 480)).at(0).doubt, Doubt::UnclearEdges);
        QCOMPARE(boardsIn(board.copy(0, 408, 240, 72)).at(0).doubt, Doubt::CutOff);
        QCOMPARE(boardsIn(board.copy(0, 0, 240, 466)).at(0).doubt, Doubt::CutOff);
    }

    void whatNoGameCanHoldIsRefused()
    {
        QCOMPARE(boardsIn(bareBoard(withWell() + QStringList(5, "XXXXXXXXXX"))).at(0).doubt,
                 Doubt::FullRows);
        const QStringList clearing{"XXXX.XXXXX", "XXXXXXXX.X", "..........", "XXXXXXXXX."};
        QCOMPARE(boardsIn(bareBoard(clearing)).at(0).doubt, Doubt::Floating);
        QCOMPARE(boardsIn(modernBoard(QStringList(18, "XXXX.XXXXX") + coloured())).at(0).doubt,
                 Doubt::TooHigh);
    }

    void aSmallPreviewInTheBoardIsNotTheFallingPiece()
    {
        QImage board =
            bareBoard(QStringList{".XX.......", ".XX.......", ".........."} + withWell());
        const QImage preview = bareBoard({"XXX", ".X."}).copy(0, 432, 72, 48);
        QPainter(&board).drawImage(QRect(168, 8, 56, 38), preview);
        const pictures::Reading reading = boardsIn(broadcastOf({board})).at(0);
        QCOMPARE(reading.doubt, Doubt::None);
        QCOMPARE(reading.current, Tetromino::O);
    }

    void eachBoardIsAGameAndAnUnreadLevelIsSaid()
    {
        const Sandbox sandbox;
        const QStringList other{"..X.......", ".XXXX..XXX", ".XXXXXXXXX"};
        broadcastOf({bareBoard(withWell()), bareBoard(other)}).save(sandbox.path("two.png"));
        const auto convert = [&](const QStringList& options) {
            return runCli(QStringList{"convert", sandbox.path("two.png"), sandbox.path("out.txt")} +
                          options)
                .err;
        };
        const auto written = [&] {
            return rowsOf(readPosition(readFile(sandbox.path("out.txt"))).position.board);
        };
        SF_CONTAINS(convert({}), "shows 2 boards");
        QCOMPARE(written(), withWell());
        SF_CONTAINS(convert({"--game", "2"}), "the level could not be read");
        QCOMPARE(written(), other);
        SF_CONTAINS(convert({"--game", "3"}), "there is no game 3");
    }

    void bothSidesOfAModernMatchAreOffered()
    {
        const QStringList other{"SS....T...", "XXXX.XXXXX"};
        QImage both = modernBoard(coloured()).copy(0, 0, 640, 500);
        QPainter(&both).drawImage(320, 0, modernBoard(other));
        QCOMPARE(readingOf(both),
                 "modern " + coloured().join(u'/') + " modern " + other.join(u'/'));
    }

    void aMeterIsNoColumnAndAFrameIsNoRow()
    {
        QImage metered = modernBoard(coloured());
        QPainter painter(&metered);
        painter.fillRect(38, 60, 22, 402, Qt::white);
        painter.fillRect(40, 60, 18, 400, Qt::black);
        painter.fillRect(40, 340, 18, 120, QColor(230, 40, 40));
        QCOMPARE(readingOf(metered), "modern " + coloured().join(u'/'));
        // Without the right wall and the last column, only the meter could make up ten.
        QCOMPARE(readingOf(metered.copy(38, 0, 202, 500)), "refused");
        QCOMPARE(readingOf(modernBoard(coloured() << "IIIIIIIIII")), "refused");
    }

    void aGhostIsLeftOutButDarkBlocksAreNot()
    {
        QCOMPARE(readingOf(modernBoard(QStringList{".OO.......", ".OO.......", "..........",
                                                   ".oo.......", "Too.....L."} +
                                       coloured().mid(1))),
                 "modern " + coloured().join(u'/'));
        QCOMPARE(boardsIn(modernBoard(coloured() << "ZZjjj.SSLL"
                                                 << "TTT.j.SSLL"))
                     .at(0)
                     .doubt,
                 Doubt::UnclearCells);
    }

    void theCurtainIsTwoRowsAndBlackIsMeasured()
    {
        pictures::NesCells::Brightness brightness;
        brightness.fill(30);
        std::fill_n(brightness.begin(), 10, 75);
        QVERIFY(pictures::NesCells(brightness, 30).isFilled(9));
        QVERIFY(!pictures::NesCells(brightness, 30).isFilled(10));
        QVERIFY(!pictures::NesCells(brightness, 30).showsCurtain());
        std::fill_n(brightness.begin(), 20, 60);
        QVERIFY(pictures::NesCells(brightness, 30).showsCurtain());
        QVERIFY(!pictures::NesCells(brightness, 30).isAllFilled());
    }
};

SF_TEST_MAIN(screenshot_boards_test, QCoreApplication, ScreenshotBoardsTest)
#include "screenshot_boards_test.moc"
