#include "coaching/chance_box.h"
#include "debugger/piano_roll.h"
#include "history_bar/history_slider.h"
#include "rules/options.h"
#include "storage/library.h"
#include "ui/rig.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

namespace {
/// Does anything that a user can, in no sensible order.
class Monkey {
public:
    Monkey(Rig& rig, std::uint64_t seed) : m_rig(rig), m_random{seed}
    {
        QObject::connect(&m_answerer, &QTimer::timeout, [this] { answer(); });
        m_answerer.start(0);
    }

    void act()
    {
        const int roll = m_random.below(100);
        if (roll < 20 && m_rig.parts.trainer.isOn())
            puzzle();
        else if (roll < 35)
            command();
        else if (roll < 50)
            key();
        else if (roll < 65)
            m_rig.time.beats(m_random.below(150));
        else if (roll < 90)
            mouse();
        else if (roll < 94)
            m_rig.showDock(pick(QStringList{"Memory", "Inputs", "Branches", "Conditions", "Coach",
                                            "Editor", "Clears", "Pages", "Puzzle"}));
        else
            other();
        if (!m_rig.window.isActiveWindow())
            m_rig.window.activateWindow();
        QCoreApplication::processEvents();
    }

private:
    template <typename Item>
    Item pick(const QList<Item>& items)
    {
        return items[m_random.below(static_cast<int>(items.size()))];
    }

    template <typename Widget>
    Widget* anyVisible()
    {
        QList<Widget*> widgets = m_rig.window.findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : pick(widgets);
    }

    void command()
    {
        const auto action = static_cast<Action>(m_random.below(static_cast<int>(Action::Quit)));
        if (infoOf(action).kind != ActionInfo::Kind::Held && action != Action::FullScreen)
            m_rig.trigger(action);
    }

    /// Most commands end a puzzle, so those that belong to one get turns of their own.
    void puzzle()
    {
        m_rig.trigger(pick<Action>({Action::Start, Action::Start, Action::RetryPosition,
                                    Action::ShowAnswer, Action::NextPuzzle, Action::TakeBack}));
        type(Qt::Key_Space);
        m_rig.time.beats(m_random.below(400));
        if (const auto* box = m_rig.find<ChanceBox>())
            box->findChild<CoachTask*>()->cancel(); // It could take minutes.
        if (m_random.below(2) == 0)
            m_rig.parts.coach.finish();
    }

    void startPractice()
    {
        Setup setup = setupOf(Rules::Classic, 19);
        for (const SetupOption& option : optionsOf(setup))
            if (option.part == SetupOption::Part::Practice && m_random.below(3) == 0)
                option.value.write(setup,
                                   option.choices.empty()
                                       ? option.low + m_random.below(option.high - option.low + 1)
                                       : 1);
        setup.classic.paceTarget = 1000;
        m_rig.session.startGame(setup, {}, Session::Start::AtOnce);
    }

    void key()
    {
        sendKey(m_random.below(3) == 0 ? QEvent::KeyRelease : QEvent::KeyPress,
                pick<int>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Up, Qt::Key_Space,
                           Qt::Key_C, Qt::Key_Z, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape}));
    }

    void mouse()
    {
        auto* widget = pick<QWidget*>({m_rig.board, m_rig.board, m_rig.find<HistorySlider>(),
                                       anyVisible<QAbstractScrollArea>(), anyVisible<QWidget>(),
                                       anyVisible<QToolButton>()});
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget))
            widget = area->viewport();
        const auto* button = qobject_cast<QToolButton*>(widget);
        if (widget == nullptr || widget->inherits("QMenuBar") || widget->inherits("QComboBox") ||
            widget->inherits("QDockWidget") || widget->objectName() == "dockGrip" ||
            (button != nullptr && button->menu() != nullptr))
            return;
        const auto place = [&] {
            return QPointF(m_random.below(widget->width()), m_random.below(widget->height()));
        };
        drag(widget,
             m_random.below(2) == 0 ? QList{place()} : QList{place(), place(), place() * 1.5});
    }

    void other()
    {
        switch (m_random.below(11)) {
        case 7:
            startPractice();
            break;
        case 8:
            m_rig.parts.backgroundReview.setWatched(m_random.below(2) == 0);
            break;
        case 9:
            m_rig.open(
                pick(QDir(pick(QDir(":/puzzles").entryInfoList()).filePath()).entryInfoList())
                    .filePath());
            break;
        case 0:
            m_rig.start(static_cast<Rules>(m_random.below(3)), 1 + m_random.below(19));
            break;
        case 1:
            m_rig.open(pick(QDir(":/samples").entryInfoList()).filePath());
            break;
        case 2:
            m_rig.window.resize(700 + m_random.below(900), 500 + m_random.below(500));
            break;
        case 3:
            QGuiApplication::clipboard()->setText(
                pick(QStringList{"<b>rubbish", "rules: casual\ncolumns: 16\nrows: 32",
                                 "rules: casual\ncolumns: 4\nrows: 8\nXX.X", "v115@vhAAgH",
                                 "queue: *p7", "rules: casual\nqueue: [OI]p2\ngoal: best",
                                 "current: O\ngoal: 9 lines\nanswer: I a9 b1 c1 d1"}));
            break;
        case 4:
            if (auto* box = anyVisible<QComboBox>())
                box->setCurrentIndex(m_random.below(box->count()));
            break;
        case 5:
            if (auto* line = anyVisible<QLineEdit>()) {
                line->selectAll();
                QTest::keyClicks(line, pick(QStringList{"holes > 2", "TIO", "*p3", "(x", "17"}));
            }
            break;
        default:
            m_rig.parts.preferences.change([&](Settings& settings) {
                settings.options = Options::fromBits(m_random.below(4096));
                settings.theme = static_cast<ThemeId>(m_random.below(3));
            });
        }
    }

    void answer()
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return;
        // One choice may replace the boxes that follow it, so they are looked for each time.
        for (int index = 0; QComboBox* box = dialog->findChildren<QComboBox*>().value(index);
             ++index)
            if (!dialog->inherits("QFileDialog"))
                box->setCurrentIndex(m_random.below(box->count()));
        if (const auto* question = qobject_cast<QMessageBox*>(dialog))
            question->button(QMessageBox::Discard)->click();
        else
            dialog->done(dialog->inherits("QFileDialog") || dialog->windowTitle() == "Current keys"
                             ? QDialog::Rejected
                             : m_random.below(2));
    }

    Rig& m_rig;
    Random m_random;
    QTimer m_answerer;
};
} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private slots:

    void thousandsOfRandomActionsLoseNoGame_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("MONKEY_SEED");
        for (int seed = first; seed < first + 2; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void thousandsOfRandomActionsLoseNoGame()
    {
        QFETCH(int, seed);
        // The offscreen platform remarks on what it cannot do; any other warning is a fault.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const Sandbox sandbox;
        Rig rig;
        // The last state of each game that was changed, by the game's serial.
        std::map<int, GameState> changed;
        const GameDocument& document = rig.session.gameDocument();
        connect(&document, &GameDocument::worked, &rig.window,
                [&] { changed[document.serial()] = rig.engine.timeline().lastState(); });
        std::set<Trainer::Stage> stages;
        connect(&rig.parts.trainer, &Trainer::changed, &rig.window,
                [&] { stages.insert(rig.parts.trainer.stage()); });
        rig.window.welcome();
        Monkey monkey(rig, seed);
        for (int action = 0; action < 1500; ++action)
            monkey.act();
        QVERIFY(rig.window.close());
        QVERIFY(changed.size() > 5 && stages.size() >= 5);
        Library library(Library::defaultPath());
        for (const LibraryEntry& entry : library.entries()) {
            const LoadedGame loaded = library.load(entry.id).first;
            QCOMPARE(loaded.warnings, QStringList());
            std::erase_if(changed, [&](const auto& game) {
                return game.second == loaded.game.timeline().lastState();
            });
        }
        QCOMPARE(changed.size(), 0);
        QVERIFY(!library.drafts().all().empty());
    }
};

SF_TEST_MAIN(monkey_test, QApplication, MonkeyTest)
#include "monkey_test.moc"
