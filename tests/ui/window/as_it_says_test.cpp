#include "formats/recording/recording.h"
#include "lessons/review_screen.h"
#include "storage/files.h"
#include "support/foreign_files.h"
#include "support/planted.h"
#include "theme/text_box.h"
#include "ui/rig.h"

#include <QClipboard>
#include <QSignalSpy>
#include <QTreeWidget>
using namespace sf;
using namespace sf::test;

/// Keys, buttons and captions do what they say.
class AsItSaysTest : public QObject {
    Q_OBJECT

    static QLabel* rivalCaption(const Rig& rig)
    {
        return rig.find<RivalPanel>()->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly);
    }

    static void openMatch(const Rig& rig, const Sandbox& sandbox)
    {
        writeFile(sandbox.path("match.ttrm"), tetrioMatch());
        QVERIFY(openAndWait(rig.session, sandbox.path("match.ttrm"), 0));
    }

private slots:

    void pastingNothingDoesNothing()
    {
        TextBox box("kept");
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        box.paste();
        QCOMPARE(box.toPlainText(), "kept");
        QGuiApplication::clipboard()->setText("all ");
        box.paste();
        QCOMPARE(box.toPlainText(), "all kept");
    }

    void theReportsKeysAndButtonsFollowWhatIsOnShow()
    {
        const Sandbox sandbox;
        Rig rig;
        const GameReview& review = rig.parts.review;
        writeFile(sandbox.path("game.sfr"),
                  writeRecording(plantedGame({.noisePercent = 20, .mostPieces = 90}, 1)));
        rig.open(sandbox.path("game.sfr"));
        QTRY_VERIFY_WITH_TIMEOUT(review.review().has_value(), 60'000);
        type(Qt::Key_Return);
        QCOMPARE(review.page(), GameReview::Page::Lesson);
        const auto* list = rig.named<QTreeWidget>("Mistakes");
        const std::vector<Episode> listed = review.listed(review.order());
        QVERIFY(listed.size() >= 3);
        for (const Episode& episode : listed) {
            QCOMPARE(review.current()->number, episode.first.number);
            SF_CONTAINS(list->currentItem()->text(0), QString::number(episode.first.number));
            type(Qt::Key_M);
        }
        type(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(review.current()->number, listed[listed.size() - 2].first.number);
        type(Qt::Key_Return);
        QVERIFY(!rig.engine.isLive());

        rig.trigger(Action::ReviewGame);
        const std::vector<Report::Card> cards = review.report().cards;
        rig.named<QToolButton>("Practise these")->setFocus();
        type(Qt::Key_Return);
        QVERIFY(rig.parts.trainer.isOn());
        const std::vector<Exercise>& exercises = rig.parts.trainer.workout().set().exercises;
        QVERIFY(exercises.size() > 1);
        QCOMPARE(exercises.size(), std::min(cards.size(), Report::shownMoments));
        for (const Report::Card& card : std::span(cards).first(exercises.size()))
            if (const Verdict& first = card.episode.first; first.fault() == Fault::Choice)
                QCOMPARE(
                    std::ranges::count(exercises, std::optional(first.frame), &Exercise::frame), 1);
        QVERIFY(exercises.front().frame);
    }

    void playAgainRepeatsATryAgainstARecordingThatSaysWhenItEnds()
    {
        const Sandbox sandbox;
        Rig rig;
        openMatch(rig, sandbox);
        rig.session.transport().seek(2);
        rig.session.transport().play();
        const QSignalSpy said(&rig.session.notices(), &Notices::confirmed);
        rig.time.beats(10);
        SF_CONTAINS(rivalCaption(rig)->text(), "attack 0");
        rig.time.beats(150);
        SF_CONTAINS(rivalCaption(rig)->text(), "The recording has ended");
        SF_CONTAINS(said.last().at(0).toString(), "no more attacks");
        const GameState first = rig.engine.timeline().at(120);
        while (!rig.state().ended()) {
            rig.engine.setHeldButtons(rig.state().frame % 2 == 0 ? Button::HardDrop : Buttons());
            rig.time.beats(1);
        }
        rig.engine.setHeldButtons({});
        rig.trigger(Action::Restart);
        QCOMPARE(rig.state().frame, 2);
        rig.time.beats(72 + 150);
        QVERIFY(rig.engine.timeline().past() && rig.engine.timeline().at(120) == first);
        QCOMPARE(rig.engine.game().branches().size(), 3);
    }

    void aBotGoesByItsNameInACaptionThatFits()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.parts.preferences.change([](Settings& settings) {
            settings.opponentBot = "\"" PROGRAM_FOLDER "/stackframe-cli\" tbp";
        });
        Setup setup = firstGame();
        setup.modern = {.goal = Goal::Versus, .firstTo = 7};
        rig.session.startGame(setup, {}, Session::Start::AtOnce);
        const QLabel* caption = rivalCaption(rig);
        SF_CONTAINS(caption->text(), "The bot");
        QTRY_VERIFY((rig.time.beats(1), caption->text().startsWith("Stackframe\n")));
        for (const QSize size :
             {QSize(1280, 720), QSize(1280, 760), QSize(1280, 780), QSize(900, 600)}) {
            rig.window.resize(size);
            QTRY_COMPARE(rig.window.size(), size);
            QCoreApplication::processEvents();
            QVERIFY(caption->width() >= caption->sizeHint().width());
            QCOMPARE(caption->visibleRegion(), QRegion(caption->rect()));
        }
        QCOMPARE(rig.engine.game().provenance().bots[1], "Stackframe");
    }

    void aModernReplayAsksOnlyForAName()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.parts.preferences.change([](Settings& settings) { settings.askedWhoYouAre = false; });
        writeFile(sandbox.path("run.ttr"), tetrioSolo(tetrioRun(8)));
        QVERIFY(rig.open(sandbox.path("run.ttr")));
        const QString question = rig.session.notices().textOf(Notices::Topic::WhoYouAre);
        QVERIFY(question.contains("your name") && !question.contains("DAS"));
    }

    void aSaveNeverReplacesTheImportedFile()
    {
        const Sandbox sandbox;
        Rig rig;
        openMatch(rig, sandbox);
        QVERIFY(!rig.session.files().saveGameTo(sandbox.path("match.ttrm")));
        SF_CONTAINS(rig.notice(), "the game was read from");
        QCOMPARE(readFile(sandbox.path("match.ttrm")), tetrioMatch());
    }
};

SF_TEST_MAIN(as_it_says_test, QApplication, AsItSaysTest)
#include "as_it_says_test.moc"
