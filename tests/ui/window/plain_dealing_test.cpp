#include "editor/page_picture.h"
#include "formats/fumen/fumen_games.h"
#include "storage/files.h"
#include "support/foreign_files.h"
#include "theme/number_box.h"
#include "ui/rig.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

using namespace sf;
using namespace sf::test;

/// What the window shows and says is so, and it says when something cannot be done.
class PlainDealingTest : public QObject {
    Q_OBJECT

private slots:

    void theHintTheReviewAndTheRetryOfAConsoleGameUseTheHandThatItShows()
    {
        const Sandbox sandbox;
        Rig rig;
        writeFile(
            sandbox.path("game.ngf"),
            filmed(loadGame(testData("movies/a19_short.fm2")).timeline(), {.everyNth = 1}).join());
        rig.open(sandbox.path("game.ngf"));
        rig.showDock("Coach");
        rig.trigger(Action::ReviewGame);
        rig.parts.coach.finish();
        const Review review = rig.parts.review.review().value();
        QVERIFY(review.hand == rig.parts.coach.hand() &&
                review.hand != rig.parts.preferences->hands.usual);
        SF_CONTAINS(rig.named<QToolButton>("Your hand")->text(),
                    QString::number(review.hand.tapHertz));
        const Verdict& mistake = *std::ranges::find_if(review.verdicts, &Verdict::isMistake);
        rig.showDock("Coach");
        rig.parts.review.visit(mistake);
        rig.parts.coach.finish();
        QVERIFY(rig.parts.board.outline(BoardSource::Layer::Hint) == cellsOf(mistake.best.piece));
        rig.trigger(Action::RetryMistake);
        rig.trigger(Action::ShowAnswer);
        rig.parts.coach.finish();
        QVERIFY(rig.parts.trainer.puzzle().answer.at(0).cells == mistake.best.piece.cells());
    }

    void copyingAPausedGameMakesItPractice()
    {
        const Sandbox sandbox;
        Rig rig;
        for (const Action action :
             {Action::CopyPosition, Action::CopyFumen, Action::CopyGameFumen, Action::CopyImage}) {
            rig.start(Rules::Modern);
            rig.time.beats(5);
            rig.engine.stop();
            QVERIFY(rig.session.game().ranks());
            rig.trigger(action);
            QVERIFY(!rig.session.game().ranks());
        }
    }

    void aNumberThatCannotBeUsedIsNeverTakenForAnother()
    {
        const Sandbox sandbox;
        Rig rig;
        int asked = 0;
        rig.onDialog([&](QDialog* dialog) {
            const auto close = qScopeGuard([dialog] { dialog->reject(); });
            auto* box = dialog->findChild<QSpinBox*>();
            const QPushButton* ok =
                dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            dialog->activateWindow();
            box->setFocus();
            QTRY_VERIFY(box->hasFocus());
            for (const char* typed : {"83", "6..5", "inf", "7"}) {
                const bool isGood = ++asked == 4;
                box->selectAll();
                QTest::keyClicks(box, typed);
                QCOMPARE(ok->isEnabled(), isGood);
                QCOMPARE(box->accessibleDescription().contains("from 1 to 30"), !isGood);
                QTest::keyClick(box, Qt::Key_Enter);
                QCOMPARE(box->value(), isGood ? 70 : 100);
            }
        });
        rig.trigger(Action::Handling);
        QCOMPARE(asked, 4);
    }

    void withoutALibraryTheErrorStaysInViewAndShippedPuzzlesWork()
    {
        const Sandbox sandbox;
        makeFolder(Library::defaultPath());
        Rig rig;
        rig.trigger(Action::TodaysPuzzles);
        QTRY_VERIFY(rig.parts.trainer.isOn());
        SF_CONTAINS(rig.notice(), "The library cannot be used");
        bool isShown = false;
        rig.onDialog([&](QDialog* dialog) {
            rig.parts.library.finish();
            isShown = dialog->findChild<QLabel*>("libraryProblem")->isVisible();
            dialog->reject();
        });
        rig.trigger(Action::Library);
        QVERIFY(isShown);
    }

    void aFumensPictureHasItsCommentAndOnlyTheRowsInUse()
    {
        const Sandbox sandbox;
        const Rig rig;
        Fumen pages = fumenOf(readPosition("XXXXXXXXX.\n"));
        const QImage bare = PagePictures(pages, rig.parts.preferences).draw(0);
        QCOMPARE(bare.size(), QSize(320, 4 * 32));
        pages.push_back(pages[0]);
        pages[1].comment = "Look here";
        PagePictures pictures(pages, rig.parts.preferences);
        QVERIFY(pictures.draw(0).height() > bare.height() && pictures.draw(0) != pictures.draw(1));
    }

    void aSearchForClearsCanBeStopped()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.session.paste("rules: modern\ncurrent: S\nqueue: ZSZSZSZSZSZSZSZSZSZT\n..........");
        rig.showDock("Clears");
        const QLabel* status = rig.window.findChild<QLabel*>("clears");
        QCOMPARE(status->text(), "Searching…");
        for (QToolButton* button : status->parent()->findChildren<QToolButton*>())
            if (button->text() == "Stop" && button->isVisible())
                button->click();
        rig.parts.coach.finish();
        QCOMPARE(status->text(), "The search was stopped.");
    }
};

SF_TEST_MAIN(plain_dealing_test, QApplication, PlainDealingTest)
#include "plain_dealing_test.moc"
