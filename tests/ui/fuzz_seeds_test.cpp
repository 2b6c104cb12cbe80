#include "fuzz/parsers.h"
#include "storage/files.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

/// The fuzzer's seeds include every input on which it has found a fault.
class FuzzSeedsTest : public QObject {
    Q_OBJECT
private slots:

    void everySeedSurvivesItsParser()
    {
        for (const QString& parser : fuzzedParsers()) {
            const QFileInfoList seeds =
                QDir(SOURCE_FOLDER "/tests/fuzz/seeds/" + parser).entryInfoList(QDir::Files);
            QVERIFY(!seeds.isEmpty());
            for (const QFileInfo& seed : seeds)
                QVERIFY2(survivesParser(parser, readFile(seed.filePath())),
                         qPrintable(seed.filePath()));
        }
    }
};

SF_TEST_MAIN(fuzz_seeds_test, QCoreApplication, FuzzSeedsTest)
#include "fuzz_seeds_test.moc"
