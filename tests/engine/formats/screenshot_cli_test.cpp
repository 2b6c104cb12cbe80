#include "formats/position/position_text.h"
#include "formats/recording/setup_json.h"
#include "pictures/screenshot.h"
#include "storage/files.h"
#include "support/support.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
using namespace sf;
using namespace sf::test;

class ScreenshotCliTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const QImage& image, const char* format)
    {
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

    static Scene sceneIn(const QByteArray& bytes)
    {
        QStringList warnings;
        return pictures::readScreenshot(bytes, std::nullopt, warnings);
    }

    /// The picture as it is, scaled, padded, and saved as JPEG.
    static QList<QByteArray> variantsOf(const QImage& image)
    {
        const auto scaled = [&](double by) {
            return image.scaledToWidth(qRound(by * image.width()), Qt::SmoothTransformation);
        };
        const auto padded = [](const QImage& inner, Qt::GlobalColor colour) {
            QImage page(inner.size() + QSize(230, 170), QImage::Format_RGB32);
            page.fill(colour);
            QPainter(&page).drawImage(70, 110, inner);
            return page;
        };
        return {encoded(image, "png"),
                encoded(scaled(0.8), "bmp"),
                encoded(scaled(1.7), "bmp"),
                encoded(image, "jpeg"),
                encoded(padded(image, Qt::white), "bmp"),
                encoded(padded(scaled(1.25), Qt::black), "jpeg")};
    }

    /// The rules, the stack and the next piece, or else why the picture is refused.
    static QString readingOf(const QByteArray& bytes)
    {
        QString text;
        const QString error = errorOf([&] {
            const Scene scene = sceneIn(bytes);
            text =
                wordFor(scene.setup.rules) + ' ' + rowsOf(scene.position.board).join(u'/') + ' ' +
                (traitsOf(scene.setup).previews == 1 ? lettersOf(scene.position.queue) : QString());
        });
        return text.isEmpty() ? error : text;
    }

    /// An NES screen in our own drawing, with a tall box beside the board.
    static QImage drawnConsole(const QStringList& rows)
    {
        QImage screen(256, 240, QImage::Format_RGB32);
        screen.fill(QColor(90, 90, 90));
        QPainter painter(&screen);
        const auto box = [&](const QRect& inside, int thickness) {
            const QMargins frame(thickness, thickness, thickness, thickness);
            painter.fillRect(inside + frame + QMargins(1, 1, 1, 1), Qt::black);
            painter.fillRect(inside + frame, QColor(170, 240, 250));
            painter.fillRect(inside, Qt::black);
        };
        box({13, 30, 70, 180}, 1);
        box({95, 47, 81, 162}, 3);
        box({191, 103, 33, 42}, 3);
        for (int index = 0; index < 10 * rows.size(); ++index)
            if (const int y = index / 10; rows[y][index % 10] != u'.')
                painter.fillRect(96 + index % 10 * 8, 208 - 8 * (static_cast<int>(rows.size()) - y),
                                 7, 7, QColor(40, 60, 200));
        painter.fillRect(200, 120, 15, 15, Qt::white);
        return screen.scaled(640, 480);
    }

private slots:

    void everyPictureGivesItsPositionAlsoScaledPaddedOrAsJpeg()
    {
        SF_REQUIRE_REFERENCE_DATA();
        QMap<QString, QString> expected;
        const auto add = [&](const QString& file, const QString& rules, QString stack,
                             QString next) {
            expected[file] = rules + ' ' + stack.remove(u'-') + ' ' + next.remove(u'-');
        };
        for (const QStringList& row : readTable(referenceData("pictures/expected.tsv"))) {
            add("pictures/" + row[0], row[1], row[4], row[3]);
            const Scene scene = sceneIn(readFile(referenceData("pictures/" + row[0])));
            QVERIFY2(row[2] == "-" || row[2] == lettersOf(scene.position.current),
                     qPrintable(row[0]));
        }
        for (const QStringList& row : readTable(referenceData("pictures/harder.tsv")))
            add("pictures/" + row[0], row[1], row[7], row[1] == "classic" ? row[6] : "");
        for (const QStringList& row : readTable(referenceData("video/stills.tsv")))
            if (row[6] == "curtain")
                expected["video/" + row[0]] = "the game-over curtain hides the stack";
            else // With an empty floor, all that the board shows is the falling piece.
                add("video/" + row[0], "classic", row[6].endsWith("..........") ? "" : row[6],
                    row[5]);
        for (const QString name : {"grid-empty-row-below", "grid-on-white-page", "walls-no-grid"})
            add("faults/" + name + ".png", "modern", "T........I/TT..ZZ...I/TOO..ZZ.LI/JOOSS.LLLI",
                "");
        QCOMPARE(expected.size(), 28);
        QStringList wrong;
        for (const QString& file : expected.keys())
            for (int variant = 0; const QByteArray& bytes : variantsOf(QImage(referenceData(file))))
                if (const QString read = readingOf(bytes); ++variant > 0 && read != expected[file])
                    wrong << QString("%1, variant %2: %3").arg(file).arg(variant).arg(read);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
    }

    void countersHoldAndQueueAreRead()
    {
        SF_REQUIRE_REFERENCE_DATA();
        for (const QStringList& row : readTable(referenceData("pictures/harder.tsv"))) {
            const Position read = sceneIn(readFile(referenceData("pictures/" + row[0]))).position;
            if (row[1] == "classic")
                QCOMPARE(QString("%1 %2 %3").arg(read.score).arg(read.lines).arg(read.level),
                         row.mid(2, 3).join(u' '));
            QCOMPARE(QString(letterOf(read.hold)), row[5]);
            QCOMPARE(read.queue.empty() ? "-" : lettersOf(read.queue), row[6]);
        }
    }

    void aTallSideBoxIsNotTheBoardAndACurtainIsNoStack()
    {
        const QStringList rows = QStringList(18, "X.........") << "XX..XX..X."
                                                               << "XXXXXXXXX.";
        for (const QByteArray& bytes : variantsOf(drawnConsole(rows)))
            QCOMPARE(readingOf(bytes), "classic " + rows.join(u'/') + " O");
        SF_CONTAINS(readingOf(encoded(drawnConsole(QStringList(20, "XXXXXXXXXX")), "png")),
                    "curtain");
    }

    void aCutOffJpegAndAnUnknownFormatAreRefusedByName()
    {
        const QByteArray jpeg = encoded(drawnConsole({"XXXXXXXXX."}), "jpeg");
        SF_CONTAINS(readingOf(jpeg.left(jpeg.size() * 3 / 4)), "cut off");
        SF_CONTAINS(readingOf(QByteArray(4, '\0') + "ftypheic" + QByteArray(100, '\0')), "HEIC");
    }

    void whatIsNoBoardOrTooLargeIsRefusedByName()
    {
        const Sandbox sandbox;
        const auto refusalOf = [&](const QString& name) {
            return runCli({"convert", sandbox.path(name), sandbox.path("out.txt")}).err;
        };
        QImage noise(300, 400, QImage::Format_RGB32);
        Random random{1};
        for (int index = 0; index < noise.width() * noise.height(); ++index)
            noise.setPixel(index % noise.width(), index / noise.width(),
                           static_cast<uint>(random.next()) | 0xff00'0000);
        noise.save(sandbox.path("noise.png"));
        SF_CONTAINS(refusalOf("noise.png"), "no board was found");
        writeFile(sandbox.path("cut.png"), readFile(sandbox.path("noise.png")).left(500));
        SF_CONTAINS(refusalOf("cut.png"), "damaged or cut off");
        QImage huge(7000, 7000, QImage::Format_Mono);
        huge.fill(0);
        huge.save(sandbox.path("huge.png"));
        SF_CONTAINS(refusalOf("huge.png"), "40 million pixels");
        huge.scaled(6316, 6316)
            .convertToFormat(QImage::Format_RGB32)
            .save(sandbox.path("large.bmp"));
        SF_CONTAINS(refusalOf("large.bmp"), "no board was found");
        QVERIFY(!QFile::exists(sandbox.path("out.txt")));
    }
};

SF_TEST_MAIN(screenshot_cli_test, QCoreApplication, ScreenshotCliTest)
#include "screenshot_cli_test.moc"
