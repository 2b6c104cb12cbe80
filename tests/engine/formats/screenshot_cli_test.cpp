#include "formats/position_text.h"
#include "storage/files.h"
#include "support/support.h"

#include <QImage>
using namespace sf;
using namespace sf::test;

class ScreenshotCliTest : public QObject {
    Q_OBJECT

private slots:

    void everyPictureGivesItsPositionAlsoScaledOrAsJpeg()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Sandbox sandbox;
        const QList<QStringList> rows = readTable(referenceData("pictures/expected.tsv"));
        QCOMPARE(rows.size(), 14);
        for (const QStringList& row : rows) {
            const QImage image(referenceData("pictures/" + row[0]));
            const auto scaled = [&](double by) {
                return image.scaledToWidth(qRound(by * image.width()), Qt::SmoothTransformation);
            };
            for (const auto& [name, variant] : {std::pair("same.png", image),
                                                {"small.png", scaled(0.8)},
                                                {"large.png", scaled(1.7)},
                                                {"lossy.jpg", image}}) {
                QVERIFY(variant.save(sandbox.path(name)));
                const QString which = row[0] + ' ' + name + ' ';
                QCOMPARE(which +
                             runCli({"convert", sandbox.path(name), sandbox.path("out.txt")}).err,
                         which);
                const Scene scene = readPosition(readFile(sandbox.path("out.txt")));
                QCOMPARE(which + rowsOf(scene.position.board).join(u'/'),
                         which + (row[4] == "-" ? "" : row[4]));
                QCOMPARE(scene.setup.rules, row[1] == "classic" ? Rules::Classic : Rules::Modern);
                QVERIFY2(row[2] == "-" || row[2] == lettersOf(scene.position.current),
                         qPrintable(which));
                QCOMPARE(which + lettersOf(scene.position.queue),
                         which + QString(row[3]).remove(u'-'));
            }
        }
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
        QVERIFY(!QFile::exists(sandbox.path("out.txt")));
    }
};

SF_TEST_MAIN(screenshot_cli_test, QCoreApplication, ScreenshotCliTest)
#include "screenshot_cli_test.moc"
