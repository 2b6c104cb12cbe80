#include "dialogs/new_game_dialog.h"
#include "docks/dock_area.h"
#include "docks/pane.h"
#include "formats/recording/recording.h"
#include "history/input_edits.h"
#include "library/library_window.h"
#include "storage/files.h"
#include "ui/rig.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>
using namespace sf;
using namespace sf::test;

class WindowTest : public QObject {
    Q_OBJECT

    static std::vector<LibraryEntry> stored(Rig& rig)
    {
        rig.parts.library.finish();
        return Library(Library::defaultPath()).entries();
    }

private slots:

    void damagedSettingsAreReportedAndKept_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = Settings().write();
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("NUL") << QByteArray(300, '\0');
        QTest::newRow("cut off") << good.left(200);

        QTest::newRow("newer") << QByteArray(good).replace("\"version\": 3", "\"version\": 4");
    }

    void damagedSettingsAreReportedAndKept()
    {
        QFETCH(QByteArray, bytes);
        const Sandbox sandbox;
        QDir().mkpath(configFolder());
        writeFile(configFolder() + "/settings.json", bytes);
        Rig rig;
        SF_CONTAINS(rig.notice(), "The settings could not be read");
        rig.window.close();
        QCOMPARE(readFile(configFolder() + "/settings.json"), bytes);
    }

    void aLockedLibraryDelaysQuittingByOneSaveOnly()
    {
        const Sandbox sandbox;
        Rig rig;
        QVERIFY(Library(Library::defaultPath()).entries().empty());
        Database other(Library::defaultPath());
        other.run("BEGIN EXCLUSIVE");
        const QSignalSpy failures(&rig.parts.library, &LibraryService::failed);
        rig.start(Rules::Casual);
        for (int save = 0; save < 12; ++save) {
            rig.engine.play();
            rig.time.beats(5);
            rig.engine.stop();
        }
        rig.onDialog([](QDialog* dialog) {
            static_cast<QMessageBox*>(dialog)->button(QMessageBox::Cancel)->click();
        });
        QVERIFY(!rig.window.close());
        rig.parts.library.finish();
        QVERIFY(!failures.isEmpty() && failures.size() <= 3);
    }

    void theNewGameDialogRemembers()
    {
        const Sandbox sandbox;
        {
            const Rig rig;
            rig.onDialog([&](QDialog* dialog) {
                rig.named<QComboBox>("Rules")->setCurrentText("Casual");
                rig.named<QSpinBox>("Columns")->setValue(6);
                dialog->accept();
            });
            rig.trigger(Action::NewGame);
            QCOMPARE(rig.board->picture().columns, 6);
        }
        const Rig rig;
        QCOMPARE(rig.board->picture().columns, 6);
    }

    void theNewGameDialogOffersEachRuleSetsChoices()
    {
        NewGameDialog dialog({}, {});
        dialog.show();
        const auto shown = [&] {
            QStringList names;
            for (const QWidget* field : dialog.findChildren<QWidget*>())
                if (field->isVisible() &&
                    (field->inherits("QComboBox") || field->inherits("QSpinBox")))
                    names << field->accessibleName();
            return names;
        };
        QCOMPARE(shown(), QStringList({"Rules", "Start level"}));
        dialog.findChild<QToolButton*>()->click();
        QCOMPARE(shown(), QStringList({"Rules", "Region", "Type", "Double speed from", "Line cap",
                                       "Pace towards", "Raise the floor by", "Narrow the field by",
                                       "Tap over a tower", "Drill", "Start level"}));
        auto* rules = dialog.findChild<QComboBox*>();
        rules->setCurrentText("Modern");
        dialog.findChildren<QComboBox*>().at(1)->setCurrentIndex(1);
        QCOMPARE(dialog.setup().modern.goal, Goal::Sprint);
        QCOMPARE(dialog.setup().level, 1);
        rules->setCurrentText("Casual");
        QVERIFY(!shown().contains("Region"));
        QCOMPARE(dialog.setup().rules, Rules::Casual);
    }

    void noticesNeverCoverTheBoard()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.session.paste("rubbish");
        const auto inWindow = [&](const QWidget* widget) {
            return QRect(widget->mapTo(&rig.window, QPoint()), widget->size());
        };
        QCoreApplication::processEvents();
        QVERIFY(rig.find<NoticeBar>()->isVisible());
        QVERIFY(!inWindow(rig.find<NoticeBar>()).intersects(inWindow(rig.board)));
        rig.start(Rules::Casual);
        QVERIFY(!rig.find<NoticeBar>()->isVisible());
    }

    void fullScreenHidesTheMenus()
    {
        const Sandbox sandbox;
        const Rig rig;
        for (const bool shown : {false, true}) {
            rig.trigger(Action::FullScreen);
            QTRY_COMPARE(rig.find<QMenuBar>()->isVisible(), shown);
        }
    }

    void theWindowAndItsDocksAreRemembered()
    {
        const Sandbox sandbox;
        const auto memoryDock = [](const Rig& rig) {
            return rig.window.findChild<QDockWidget*>("dock1");
        };
        {
            Rig rig;
            rig.find<DockArea>()->addDockWidget(Qt::LeftDockWidgetArea, memoryDock(rig));
            rig.window.resize(900, 560);
            QVERIFY(rig.window.close());
        }
        QCOMPARE(MainWindow().height(), 560);
        const Rig rig;
        QCOMPARE(rig.find<DockArea>()->dockWidgetArea(memoryDock(rig)), Qt::LeftDockWidgetArea);
        QVERIFY(memoryDock(rig)->isHidden());
        rig.openMovie();
        QVERIFY(memoryDock(rig)->findChild<Pane*>()->isVisible());
    }

    void theDockInFrontIsRemembered()
    {
        const Sandbox sandbox;
        {
            Rig rig;
            rig.openMovie();
            rig.showDock("Branches");
            rig.trigger(Action::PlayMode);
            QVERIFY(rig.window.close());
        }
        const Rig rig;
        rig.openMovie();
        QVERIFY(rig.named<QTreeWidget>("Branches")->isVisible());
    }

    void theShippedSamplesOpenCleanly()
    {
        const QFileInfoList samples = QDir(":/samples").entryInfoList();
        QCOMPARE(samples.size(), 3);
        for (const QFileInfo& sample : samples)
            QCOMPARE(readRecording(readFile(sample.filePath())).warnings, QStringList());
    }

    void aDroppedMovieOpensAndABadOneLeavesItAlone()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto drop = [&](const QString& path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&rig.window, &enter);
            QApplication::sendEvent(&rig.window, &event);
            QApplication::processEvents();
            finishReading(rig.session);
        };
        drop(testData("movies/a19_short.fm2"));
        QCOMPARE(rig.session.mode(), Mode::Review);
        writeFile(sandbox.path("bad.fm2"), "version 3\npalFlag 1\n");
        drop(sandbox.path("bad.fm2"));
        SF_CONTAINS(rig.notice(), "bad.fm2: line 2: this is a PAL movie");
        QCOMPARE(rig.engine.timeline().last(), 2848);
    }

    void everyGameIsStoredAndOnlyCleanOnesCount()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.startGame(setupOf(Rules::Classic, 19), {}, Session::Start::AtOnce);
        rig.time.beats(100'000);
        QVERIFY(stored(rig).at(0).summary.counts());
        QCOMPARE(rig.state().score, 0);
        QVERIFY(!rig.message().contains("personal best"));
        rig.start(Rules::Classic, 19);
        rig.time.beats(300);
        rig.trigger(Action::TakeBack);
        rig.time.beats(100'000);
        rig.start(Rules::Casual);
        rig.time.beats(5);
        QVERIFY(rig.window.close());
        QCOMPARE(stored(rig).size(), 3);
        QCOMPARE(std::ranges::count_if(
                     stored(rig), [](const LibraryEntry& entry) { return entry.summary.counts(); }),
                 1);

        LibraryWindow library(rig.parts.library, rig.parts.preferences);
        library.reload();
        rig.parts.library.finish();
        auto* table = library.findChild<QTableView*>();
        QCOMPARE(table->model()->rowCount(), 3); // The first is the day's heading.
        QComboBox* kind = library.findChild<GamesPage*>()->findChildren<QComboBox*>().last();
        kind->setCurrentText("Restarts and tries");
        QCOMPARE(table->model()->index(1, LibraryModel::GameMode).data(), "Casual 10 x 20");
        kind->setCurrentIndex(0);
        table->sortByColumn(LibraryModel::Result, Qt::AscendingOrder);
        library.findChild<GamesPage*>()->findChild<QComboBox*>()->setCurrentText(
            "Classic NTSC A-type");
        QCOMPARE(table->model()->rowCount(), 2);
        QCOMPARE(library.findChild<GamesPage*>()->findChild<QTreeWidget*>()->topLevelItemCount(),
                 1);
    }

    void aBetterScoreIsANewPersonalBest()
    {
        const Sandbox sandbox;
        Rig rig;
        for (const auto& [seed, line] :
             {std::pair("5", "A typed seed sets no best"), {"", "A new personal best"}}) {
            rig.session.startGame(setupOf(Rules::Modern), seed, Session::Start::AtOnce);
            while (rig.state().lines < 5) {
                const Advice advice = Coach().advise(rig.state(), {.skill = CoachSkill::Steady});
                for (const Buttons buttons : advice.best.at(0).buttons) {
                    rig.engine.setHeldButtons(buttons);
                    rig.time.beats(1);
                }
                rig.engine.setHeldButtons({});
                rig.time.beats(3);
            }
            rig.engine.setHeldButtons(Button::Down);
            rig.time.beats(100'000);
            rig.parts.library.finish();
            SF_CONTAINS(rig.message(), line);
        }
    }

    void theOpenGameStaysDeletedUnlessItIsPlayedOn()
    {
        for (const bool playedOn : {false, true}) {
            const Sandbox sandbox;
            Rig rig;
            rig.start(Rules::Casual);
            rig.time.beats(30);
            rig.engine.stop();
            Library(Library::defaultPath()).remove({stored(rig).at(0).id});
            if (playedOn) {
                rig.engine.play();
                rig.time.beats(30);
            }
            QVERIFY(rig.window.close());
            QCOMPARE(stored(rig).size(), playedOn ? 1 : 0);
        }
    }

    void aPausedGameThatIsPutAwayIsNotOfferedBack()
    {
        const Sandbox sandbox;
        {
            Rig rig;
            rig.start(Rules::Casual);
            rig.time.beats(30);
            rig.engine.stop();
            QVERIFY(rig.window.close());
        }
        Library library(Library::defaultPath());
        QCOMPARE(library.entries().size(), 1);
        QVERIFY(!library.takeInterrupted());
    }

    void aBranchIsWorkEvenBeforeItsFirstFrame()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.engine.seek(600);
        rig.engine.play();
        QVERIFY(rig.session.gameDocument().isModified());
        QVERIFY(rig.window.close());
        QCOMPARE(stored(rig).size(), 1);
        QCOMPARE(stored(rig).at(0).summary.lastFrame, 600);
    }

    void everyEditMarksTheDocumentAndLeavingAsks()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        rig.engine.seek(600);
        const QList<std::function<void()>> edits{[&] { rig.trigger(Action::InsertFrame); },
                                                 [&] { rig.trigger(Action::DeleteFrame); },
                                                 [&] { rig.trigger(Action::AdvanceFrame); },
                                                 [&] { rig.trigger(Action::Undo); },
                                                 [&] { rig.trigger(Action::Redo); },
                                                 [&] {
                                                     rig.onDialog(
                                                         [](QDialog* dialog) { dialog->accept(); });
                                                     rig.trigger(Action::Bookmark);
                                                 }};
        for (const auto& edit : edits) {
            QVERIFY(rig.session.files().saveGameTo(sandbox.path("game.sfr")));
            QVERIFY(!rig.session.gameDocument().isModified());
            edit();
            QVERIFY(rig.session.gameDocument().isModified());
        }
        const QList<std::function<void()>> waysOut{
            [&] { rig.window.close(); }, [&] { rig.start(Rules::Casual); },
            [&] { rig.openMovie(); }, [&] { rig.trigger(Action::Restart); }};
        for (const auto& leave : waysOut) {
            rig.onDialog([](QDialog* dialog) {
                static_cast<QMessageBox*>(dialog)->button(QMessageBox::Cancel)->click();
            });
            leave();
            QVERIFY(rig.window.isVisible() && rig.session.gameDocument().isModified());
        }
        rig.onDialog([](QDialog* dialog) {
            static_cast<QMessageBox*>(dialog)->button(QMessageBox::Save)->click();
        });
        QVERIFY(rig.window.close());
        QCOMPARE(loadGame(sandbox.path("game.sfr")).current().bookmarks.size(), 1);
    }

    void playGoesOnWhenNothingCanBeWritten()
    {
        const Sandbox sandbox;
        writeFile(dataFolder(), "a file where the folder should be");
        Rig rig;
        rig.start(Rules::Casual);
        rig.time.beats(10);
        QTRY_VERIFY(rig.notice().contains("games are not being stored"));
        QVERIFY(!rig.session.files().saveGameTo(dataFolder() + "/game.sfr"));
        SF_CONTAINS(rig.notice(), "game.sfr: cannot be written");
        QCOMPARE(rig.engine.status(), GameEngine::Status::Playing);
        rig.onDialog([](QDialog* dialog) {
            static_cast<QMessageBox*>(dialog)->button(QMessageBox::Cancel)->click();
        });
        QVERIFY(!rig.window.close());
    }
};

SF_TEST_MAIN(window_test, QApplication, WindowTest)
#include "window_test.moc"
