#include "coach/perfect/set_cover.h"
#include "support/support.h"
#include "training/solution_pages.h"

#include <QJsonDocument>
#include <QJsonObject>
using namespace sf;
using namespace sf::test;

class SolutionsTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const QStringList& call)
    {
        return QJsonDocument::fromJson(runCli(call).out).object();
    }

    const QString m_opener = "###.....##/###....###/###...####/###....###";

private slots:

    void pathsAndCoverAgreeWithOtherPrograms()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = readTable(referenceData("solutions.tsv"));
        QVERIFY(rows.size() >= 50);
        for (const QStringList& row : rows) {
            QStringList call =
                row[0] == "paths" ? row.first(3) : QStringList{row[0], row[2]} + row[1].split(u' ');
            call += row[3].split(u' ');
            call.removeAll("-");
            const QJsonObject json = jsonOf(call);
            for (const QString& expected : row[4].split(u' ')) {
                const QString key = expected.section(u'=', 0, 0);
                const QVariant value =
                    (key.size() == 1 ? json["saves"][key] : json[key]).toVariant();
                const QString found =
                    key + u'=' +
                    (key == "each" ? value.toStringList().join(u',') : value.toString());
                QVERIFY2(found == expected, qPrintable(call.join(u' ') + " gave " + found));
            }
        }
    }

    void theChanceAndThePathsAgreeUnderEveryOption()
    {
        for (const QString options :
             {"--no-hold", "--hard-drop", "--half-turns=jstris", "--half-turns=TETRIO"}) {
            const QJsonObject paths = jsonOf({"paths", m_opener, "I,*p4", options});
            QCOMPARE(runCli({"solve", m_opener, "I,*p4", options}).out,
                     QString("%1\t%2\n").arg(paths["solved"].toInt()).arg(paths["of"].toInt()));
        }
        QCOMPARE(runCli({"solve", ".........#/........##/##....####/##...#####", "*p7",
                         "--half-turns", "jstris"})
                     .out,
                 "4810\t5040\n");
    }

    void thePicturesOfAMinimalSetCoverAllThatCanBeSolved()
    {
        const QJsonObject paths = jsonOf({"paths", m_opener, "I,*p4", "--minimal"});
        QCOMPARE(paths["minimal_at_least"], 24);
        const QJsonObject cover = jsonOf({"cover", "I,*p4", paths["fumen"].toString()});
        QCOMPARE(cover["each"].toArray().size(), 24);
        QCOMPARE(cover["any"], 711);
    }

    void aSetCoverIsTheSmallestOrHasABound()
    {
        constexpr int sets = 12;
        Random random{4};
        for (int round = 0; round < 200; ++round) {
            std::vector<unsigned> masks(5 + random.below(30));
            perfect::Demands demands;
            for (unsigned& mask : masks) {
                mask =
                    1U << random.below(sets) | 1U << random.below(sets) | 1U << random.below(sets);
                demands.emplace_back();
                for (int set = 0; set < sets; ++set)
                    if ((mask >> set & 1) != 0)
                        demands.back().push_back(set);
            }
            const auto covers = [&](unsigned chosen) {
                return std::ranges::all_of(masks,
                                           [&](unsigned mask) { return (mask & chosen) != 0; });
            };
            int fewest = sets;
            for (unsigned chosen = 0; chosen < 1U << sets; ++chosen)
                fewest = std::popcount(chosen) < fewest && covers(chosen) ? std::popcount(chosen)
                                                                          : fewest;
            for (const bool hurries : {false, true}) {
                const perfect::SetCover cover =
                    perfect::smallestCover(demands, [&] { return hurries; });
                QVERIFY(
                    covers(std::accumulate(cover.chosen.begin(), cover.chosen.end(), 0U,
                                           [](unsigned all, int set) { return all | 1U << set; })));
                QVERIFY(cover.atLeast <= fewest);
                QVERIFY(hurries || (std::ssize(cover.chosen) == fewest && cover.atLeast == fewest));
            }
        }
    }

    void badInputIsRefusedByItsCauseAndASearchCanBeStopped()
    {
        SF_CONTAINS(runCli({"paths", "#########.", "*p4"}).err, "no whole number of pieces");
        SF_CONTAINS(runCli({"paths", m_opener, "*p4", "--save", "Q"}).err, "--save");
        SF_CONTAINS(runCli({"cover", "*p9", "v115@vhARQJ"}).err, "pattern");
        SF_CONTAINS(runCli({"cover", "*p7", "v115@vhARQJ", "hello"}).err, "fumen 2");
        SF_CONTAINS(runCli({"cover", "*p7", "v115@vhBRQJRQJ"}).err, "page 2: its I overlaps");
        SF_CONTAINS(errorOf([] {
                        perfect::Build::ofPicture(boardFromRows({"TTT......."}, srs::boardSize));
                    }),
                    "not whole pieces");
        QVERIFY(!perfect::pathsOf({{{}, 4}}, Pattern::parse("IOTSZJL,*p4"),
                                  [](int, int) { return false; }));
    }
};

SF_TEST_MAIN(solutions_test, QCoreApplication, SolutionsTest)
#include "solutions_test.moc"
