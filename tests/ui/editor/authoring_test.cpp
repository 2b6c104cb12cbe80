#include "dialogs/picture_dialog.h"
#include "editor/gif_export.h"
#include "formats/fumen/fumen.h"
#include "playfield/snapshot.h"
#include "ui/rig.h"

#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

class AuthoringTest : public QObject {
    Q_OBJECT

    static Fumen copied(const Rig& rig)
    {
        rig.trigger(Action::CopyFumenLink);
        return readFumen(QGuiApplication::clipboard()->text().toUtf8());
    }

private slots:

    void aScreenshotOfOurOwnIsPastedAndPutRight()
    {
        const Sandbox sandbox;
        Rig rig;
        const QStringList rows{"..SS......", "JSS...OOLL", "JJJ.T.OOIL", "XXXXXX.XXX"};
        rig.session.startGame(setupOf(Rules::Modern), "1", Session::Start::WhenAsked);
        rig.session.paste("rules: modern\ncurrent: Z\n" + rows.join(u'\n'));
        rig.session.playDraft();
        QGuiApplication::clipboard()->setImage(snapshotOf(rig.parts.view()));
        rig.onDialog([](QDialog* dialog) {
            auto* view = dialog->findChild<PictureView*>();
            drag(view, {view->rectOf({6, view->reading().grid.rows - 1}).center()});
            dialog->accept();
        });
        rig.trigger(Action::Paste);
        QCOMPARE(rowsOf(rig.session.draft().position.board), rows.mid(0, 3) << "XXXXXXXXXX");
        QCOMPARE(rig.session.draft().position.current, Tetromino::Z);
    }

    void pagesAreAuthoredAndKeptThroughATurnAndARestart()
    {
        const Sandbox sandbox;
        Fumen pages;
        {
            Rig rig;
            rig.session.paste("rules: modern\nXXXXXX....");
            rig.showDock("Pages");
            rig.trigger(Action::PlacePiece);
            rig.trigger(Action::BrushI);
            rig.parts.editor.beginStroke({7, 39}, false);
            rig.named<QToolButton>("Garbage in column 3")->click();
            rig.parts.pages.change([](FumenPage& page) { page.rises = true; });
            rig.trigger(Action::AddPage);
            QCOMPARE(rowsOf(rig.session.draft().position.board), QStringList{"XX.XXXXXXX"});
            QTest::keyClicks(rig.named<QLineEdit>("The page's comment"), "<b>dig");
            rig.trigger(Action::PlacePiece);
            rig.parts.editor.beginStroke({0, 38}, false);
            rig.trigger(Action::PreviousPage);
            rig.trigger(Action::NextPage);
            QCOMPARE(rowsOf(rig.session.draft().position.board).first(), "I.........");
            rig.trigger(Action::DuplicatePage);
            rig.trigger(Action::Mirror);
            rig.trigger(Action::MovePageBack);
            pages = copied(rig);
            QCOMPARE(pages.size(), 3);
            QCOMPARE(pages[1].cells[FumenPage::indexOf({9, 1})], 'I');
            QCOMPARE(pages[2].comment, "<b>dig");
            rig.trigger(Action::DeletePage);
            QCOMPARE(copied(rig).size(), 2);
            rig.trigger(Action::Undo);
            rig.session.suspend();
        }
        QVERIFY(Library(Library::defaultPath()).drafts().all().at(0).pages == pages);
    }

    void aFumenThatIsOnlyLeafedThroughIsCopiedUnchanged()
    {
        const Sandbox sandbox;
        const Rig rig;
        for (const char* name : {"game.fumen", "quiz.fumen", "comment", "old"}) {
            QFile file(QString(SOURCE_FOLDER "/tests/fuzz/seeds/fumen/") + name);
            QVERIFY(file.open(QFile::ReadOnly));
            const QByteArray code = file.readAll();
            rig.session.paste(code);
            for (int turn = 0; turn < 5; ++turn)
                rig.trigger(Action::NextPage);
            QVERIFY2(copied(rig) == readFumen(code) && !rig.session.draft().unsaved, name);
        }
    }

    void theEditorSetsABoardsSizeWithoutLosingCells()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.session.paste("rules: casual\nXXXXXXXX..");
        const auto columns = [&] { return rig.window.findChildren<QSpinBox*>().end()[-2]; };
        columns()->setValue(12);
        QCOMPARE(rowsOf(rig.session.draft().position.board), QStringList{"XXXXXXXX...."});
        columns()->setValue(6);
        SF_CONTAINS(rig.notice(), "cells in the columns that would go");
        QCOMPARE(columns()->value(), 12);
    }

    void aGifPlaysBackAsTheGameLooked()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.openMovie();
        const Frame from = rig.engine.timeline().first() + 200;
        QByteArray gif = gifOf(rig.engine.timeline(), from, from + 120, rig.parts.preferences,
                               [](int, int) { return true; });
        QBuffer buffer(&gif);
        QImageReader reader(&buffer);
        QImage last;
        int milliseconds = 0;
        for (; reader.canRead(); milliseconds += reader.nextImageDelay())
            last = reader.read();
        QCOMPARE(milliseconds, 3500);
        rig.engine.seek(from + 120);
        const QImage expected = snapshotOf(rig.parts.view());
        for (int y = 16; y < expected.height(); y += 32)
            for (int x = 16; x < 320; x += 32)
                QCOMPARE(last.pixel(x, y), expected.pixel(x, y));
        QVERIFY(gifOf(copied(rig), rig.parts.preferences, [](int, int) {
                    return true;
                }).startsWith("GIF89a"));
    }
};

SF_TEST_MAIN(authoring_test, QApplication, AuthoringTest)
#include "authoring_test.moc"
