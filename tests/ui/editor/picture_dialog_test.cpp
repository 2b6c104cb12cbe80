#include "dialogs/picture_dialog.h"
#include "ui/rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
using namespace sf;
using namespace sf::test;

class PictureDialogTest : public QObject {
    Q_OBJECT

    /// Two of a console's boards in our own drawing, with no counters. They differ in their wells.
    static QImage twoBoards()
    {
        QImage page(220, 180, QImage::Format_RGB32);
        page.fill(Qt::gray);
        QPainter painter(&page);
        for (const int board : {0, 1}) {
            painter.fillRect(9 + 110 * board, 9, 81, 161, Qt::black);
            for (int index = 0; index < 18; ++index) {
                const QPoint corner(10 + 118 * board + 8 * (index % 9), 162 - 8 * (index / 9));
                painter.fillRect(QRect(corner, QSize(7, 7)), QColor(50, 70, 230));
                painter.fillRect(QRect(corner + QPoint(1, 1), QSize(2, 2)), Qt::white);
            }
        }
        return page.scaled(page.size() * 3);
    }

    static QComboBox* choiceIn(const QDialog* dialog, const QString& name)
    {
        const QList<QComboBox*> choices = dialog->findChildren<QComboBox*>();
        return *std::ranges::find(choices, name, &QWidget::accessibleName);
    }

private slots:

    void theBoardIsChosenAndAnUnreadLevelIsAskedFor()
    {
        const Sandbox sandbox;
        Rig rig;
        QGuiApplication::clipboard()->setImage(twoBoards());
        bool wasUsableWithoutLevel = true;
        rig.onDialog([&](QDialog* dialog) {
            QAbstractButton* use = dialog->findChild<QDialogButtonBox*>()->buttons().first();
            QTest::keyClick(choiceIn(dialog, "Board"), Qt::Key_Down);
            wasUsableWithoutLevel = use->isEnabled();
            QTest::keyClicks(choiceIn(dialog, "Level"), "18");
            use->click();
            if (dialog->isVisible())
                dialog->reject();
        });
        rig.trigger(Action::Paste);
        QVERIFY(!wasUsableWithoutLevel);
        QCOMPARE(rowsOf(rig.session.draft().position.board), QStringList(2, ".XXXXXXXXX"));
        QCOMPARE(rig.session.draft().position.level, 18);
    }
};

SF_TEST_MAIN(picture_dialog_test, QApplication, PictureDialogTest)
#include "picture_dialog_test.moc"
