#include "formats/any_file.h"
#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class PastedTextTest : public QObject {
    Q_OBJECT
    const QByteArray m_fumen = "v115@RhB8CeH8AeF8JeAgH";
    const QByteArray m_digits = QByteArray(180, '0') + "1200031111" + "1110111111";
    const QByteArray m_rows = "XX...XXXXX\nXXX.XXXXXX\n";

    static Scene read(const QByteArray& text, QStringList& warnings, const Setup& defaults = {})
    {
        const Content content = readAny(text, defaults, warnings);
        const auto* pages = std::get_if<Fumen>(&content);
        return pages != nullptr ? sceneOf(*pages, pages->size() - 1) : std::get<Scene>(content);
    }

    /// Many pages, so that a line can break anywhere in one or between two.
    static Fumen manyPages()
    {
        Fumen pages(12);
        for (std::size_t index = 0; index < pages.size(); ++index)
            pages[index].cells[150 + 7 * index] = garbageCell;
        return pages;
    }

private slots:

    void aRequestWithTwoBoardsGivesTheFirst()
    {
        const QByteArray first = QByteArray(190, '0') + "1111111110";
        const Position position =
            readPosition(first + '|' + QByteArray(200, '0') + "|18|85|2|3|X...|").position;
        QCOMPARE(rowsOf(position.board), QStringList("XXXXXXXXX."));
        QCOMPARE(QString("%1 %2 %3%4")
                     .arg(position.level)
                     .arg(position.lines)
                     .arg(lettersOf(position.current), lettersOf(position.queue)),
                 "18 85 LJ");
    }

    void theBoardIsFoundWhateverSurroundsIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* form :
             {"<https://a.example/?@>", "[my setup](https://a.example/?@)", "\"fumen\": \"@\"",
              "{\"fumen\": \"@\", \"n\": 1}", "https://a.example/?@,TSZ,1,1",
              "solver run --board @ --depth 3", "try @\nthen tell me", "Look at @.", "is it @?",
              "https://a.example/?@/", "**@**", "「@」です", "# old: v115%40bhG8BeA8JeAgH\n\n@",
              "// v115%40bhG8BeA8JeAgH\r\n@", "# @", "'@'; 1 2 3"})
            QTest::newRow(form) << QByteArray(form).replace("@", m_fumen);
        for (const char* form :
             {"@", "@|18|0|5|1|X....|", "https://a.example/rate?board=@&level=18", "board: @",
              "{\"board\":\"@\"}"})
            QTest::addRow("digits %s", form) << QByteArray(form).replace("@", m_digits);
        for (const char* rows :
             {"1,1,0,0,0,1,1,1,1,1\n1,1,1,0,1,1,1,1,1,1", "X;X;;;;X;X;X;X;X\nX;X;X;;X;X;X;X;X;X",
              "[\n[1, 2, 0, 0, 0, 3, 1, 1, 1, 1],\n[1, 1, 1, 0, 1, 1, 1, 1, 1, 1]\n]",
              "level: 3\n**...*****\n***.******",
              "⬜⬜⬛⬛⬛⬜⬜⬜⬜⬜\n⬜⬜⬜⬛\uFE0F⬜⬜⬜⬜⬜⬜",
              "🟫🟫⬜⬜⬜🟫🟫🟫🟫🟫\n🟫🟫🟫⬜🟫🟫🟫🟫🟫🟫",
              "Board:\n\"XX...XXXXX\",\n\"XXX.XXXXXX\"", "2023-01-12\nXX...XXXXX\nXXX.XXXXXX",
              "// from v115@vhAAgH\nXX...XXXXX\nXXX.XXXXXX"})
            QTest::newRow(QByteArray(rows).toPercentEncoding().left(60)) << QByteArray(rows);
    }

    void theBoardIsFoundWhateverSurroundsIt()
    {
        QFETCH(QByteArray, text);
        QStringList warnings;
        QCOMPARE(rowsOf(read(text, warnings).position.board),
                 QStringList({"XX...XXXXX", "XXX.XXXXXX"}));
        QCOMPARE(warnings, QStringList());
    }

    void aFumenWrappedAtAnyWidthKeepsEveryPage()
    {
        const QByteArray code = writeFumen(manyPages());
        for (qsizetype width = 5; width < code.size(); ++width)
            for (const char* lineBreak : {"\n", "\r\n> "}) {
                QByteArray text;
                for (qsizetype start = 0; start < code.size(); start += width)
                    text += code.mid(start, width) + lineBreak;
                QVERIFY2(readFumen(text + "what do you think") == manyPages(), text.constData());
            }
    }

    void aWrappedFumenThatIsCutOffIsRefused()
    {
        const QByteArray code = writeFumen(manyPages());
        const qsizetype first = writeFumen({manyPages().front()}).size();
        SF_CONTAINS(
            errorOf([&] { readFumen(code.left(first) + '\n' + code.mid(first).chopped(1)); }),
            "cut off");
    }

    void keysAreUnderstoodAsPeopleNameThem()
    {
        QStringList warnings;
        const Scene scene =
            read("rule: modern\nCurrent Piece: T\nnext_piece = I\nHold piece O\nlevel 5\n" + m_rows,
                 warnings);
        QCOMPARE(scene.setup.rules, Rules::Modern);
        QCOMPARE(lettersOf(scene.position.current) + lettersOf(scene.position.queue) +
                     lettersOf(scene.position.hold),
                 "TIO");
        QCOMPARE(scene.position.level, 5);
        QCOMPARE(warnings, QStringList());
    }

    void aBoardOfDigitsIsClassicWithWhatItsLinkNames()
    {
        QStringList warnings;
        for (const QByteArray& text :
             {"https://a.example/?board=" + m_digits +
                  "&currentPiece=T&nextPiece=O&level=19&lines=131&reactionTime=18",
              m_digits + "%7C19%7C131%7C4%7C1%7CX...."}) {
            const Scene scene = read(text, warnings, openEndedModern());
            QCOMPARE(scene.setup.rules, Rules::Classic);
            QCOMPARE(lettersOf(scene.position.current) + lettersOf(scene.position.queue), "TO");
            QCOMPARE(std::pair(scene.position.level, scene.position.lines), std::pair(19, 131));
        }
    }

    void nothingIsDroppedUnsaid_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("two fumens") << m_fumen + "\nv115@bhG8BeA8JeAgH"
                                    << "more fumens, 2 in all";
        QTest::newRow("two boards")
            << m_digits + '\n' + m_digits << "line 2: there is a second board";
        QTest::newRow("misspelt first")
            << "levle: 18\n" + m_rows << "line 1: \"levle\" is not a key";
        QTest::newRow("second title")
            << "One\nand some more\n" + m_rows << "line 2: \"and some more\" is not a key or a row";
        QTest::newRow("key twice")
            << "level: 1\nlevel: 2\n" + m_rows << "line 1: line 2 says the same";
        QTest::newRow("hold in Classic")
            << "hold: T\n" + m_rows << "line 1: these rules have no hold";
        QTest::newRow("no rows") << QByteArray("level: 1\nan empty one")
                                 << "line 2: this was taken as a title";
        QTest::newRow("unknown signs") << QByteArray("level: 1\n%%%%~%%%%%") << "line 2: cell 1";
        QTest::newRow("unknown letters") << QByteArray("level: 1\nAAAABAAAAA") << "line 2: cell 1";
        QTest::newRow("unknown emoji")
            << QByteArray("level: 1\n🔴🔴🔴🔴⚫🔴🔴🔴🔴🔴") << "line 2: cell 1";
    }

    void nothingIsDroppedUnsaid()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QStringList said;
        tolerate(said, [&] { read(text, said); });
        SF_CONTAINS(said.join('\n'), message);
    }

    void aBoardOpensEvenIfItsTitleIsNotUtf8()
    {
        QCOMPARE(readPosition("title: Caf\xe9\n" + m_rows).position, readPosition(m_rows).position);
        QCOMPARE(readPosition("title: Café\n" + m_rows).title, "Café");
    }

    void quizzesAndColoursAreKeptAsOtherFumenToolsKeepThem()
    {
        QCOMPARE(Quiz::parse("#Q=[](T)IO good luck")->queue, "IO");
        std::optional<Quiz> quiz = Quiz::parse("#Q=[S]()TIO");
        quiz->consume(Tetromino::T);
        QCOMPARE(quiz->toString(), "#Q=[S](I)O");
        QCOMPARE(writeFumen(readFumen("v115@bhzhPeAAA")), "v115@bhzhPeAAA");
    }
};

SF_TEST_MAIN(pasted_text_test, QCoreApplication, PastedTextTest)
#include "pasted_text_test.moc"
