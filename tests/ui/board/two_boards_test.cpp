#include "playfield/playfield.h"
#include "storage/files.h"
#include "support/support.h"

#include <QApplication>
#include <QBoxLayout>
using namespace sf;
using namespace sf::test;

class TwoBoardsTest : public QObject {
    Q_OBJECT

private slots:

    void twoPlayfieldsShowTwoHistoriesSideBySide()
    {
        const Preferences preferences(configFolder() + "/settings.json");
        const std::array games{loadGame(testData("movies/a19_short.fm2")),
                               loadGame(testData("version-1/modern.sfr"))};
        std::array<HistoryBoard, 2> boards;
        QWidget window;
        auto* row = new QHBoxLayout(&window);
        const std::array playfields{new Playfield({boards[0], preferences}),
                                    new Playfield({boards[1], preferences})};
        for (std::size_t side = 0; side < 2; ++side) {
            row->addWidget(playfields[side]);
            boards[side].show(games[side].timeline(), games[side].timeline().last());
        }
        window.resize(600, 600);
        window.show();
        for (std::size_t side = 0; side < 2; ++side) {
            const Picture picture = pictureOf(games[side].timeline().lastState());
            const QImage painted = playfields[side]->grab().toImage();
            for (int x = 0; x < picture.columns; ++x) {
                const Point cell{x, picture.firstRow + picture.rows - 1};
                QCOMPARE(painted.pixelColor(playfields[side]->rectOf(cell).center().toPoint()),
                         picture[cell].cell == emptyCell
                             ? preferences.theme().well
                             : preferences.theme().colourOf(picture[cell].cell));
            }
        }
        const QImage right = playfields[1]->grab().toImage();
        const QImage left = playfields[0]->grab().toImage();
        boards[0].show(games[0].timeline(), 600);
        boards[0].setOutline(BoardSource::Layer::Hint, {{0, 19}});
        QVERIFY(playfields[0]->grab().toImage() != left);
        QCOMPARE(playfields[1]->grab().toImage(), right);
    }
};

SF_TEST_MAIN(two_boards_test, QApplication, TwoBoardsTest)
#include "two_boards_test.moc"
