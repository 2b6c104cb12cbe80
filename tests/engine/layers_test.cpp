#include "storage/files.h"
#include "support/support.h"

#include <QDirIterator>
#include <QRegularExpression>
using namespace sf;
using namespace sf::test;

/// Keeps the source to the shape that docs/architecture.md describes.
class LayersTest : public QObject {
    Q_OBJECT

    /// Each folder, and those that it may include besides the ones that they may.
    const QMap<QString, QStringList> m_uses{
        {"core", {}},
        {"rules", {"core"}},
        {"history", {"rules"}},
        {"coach", {"history"}},
        {"pixels", {"core"}},
        {"platform", {}},
        {"formats", {"history", "pixels", "platform"}},
        {"pictures", {"formats"}},
        {"review", {"formats", "coach"}},
        {"insights", {"review"}},
        {"training", {"insights"}},
        {"storage", {"training"}},
        {"bots", {"formats", "coach"}},
        {"qt", {"storage", "bots"}},
        {"lessons", {"coaching"}},
        {"session", {"qt"}},
        {"theme", {"review"}},
        {"sound", {"core"}},
        {"input", {"theme"}},
        {"settings", {"input", "storage"}},
        {"board", {"session", "settings"}},

        {"video", {"playfield"}},
        {"dialogs", {"video", "pictures"}},
        {"docks", {"session", "settings"}},
        {"playfield", {"board"}},
        {"history_bar", {"board"}},
        {"library", {"board"}},
        {"panels", {"playfield"}},
        {"editor", {"playfield", "dialogs"}},
        {"handling", {"playfield", "dialogs"}},
        {"debugger", {"board", "docks"}},
        {"coaching", {"board", "docks"}},
        {"puzzles", {"coaching"}},
        {"you", {"lessons", "library"}},
        {"window",
         {"dialogs", "history_bar", "library", "panels", "editor", "debugger", "coaching", "sound",
          "handling", "puzzles", "you"}}};

    bool mayUse(const QString& folder, const QString& other) const
    {
        return folder == other ||
               std::ranges::any_of(m_uses.value(folder),
                                   [&](const QString& used) { return mayUse(used, other); });
    }

    /// What is wrong with a file whose path is like `ui/board/view.h`.
    QStringList faultsOf(const QString& path, const QString& text) const
    {
        static const QRegularExpression include("#include [\"<]([\\w.]+)/[\\w/.]+\\.h[\">]");
        static const QRegularExpression namedRules(R"(\bRules::(Classic|Casual|Modern)\b)");
        // These define the default, match advisors and benchmarks to rules, and read formats of one
        // game's own.
        const QStringList mayNameRules{"engine/core/setup.h", "engine/coach/advice.cpp",
                                       "engine/coach/self_play.cpp", "engine/formats/movie/fm2.cpp",
                                       "engine/formats/position/position_text.cpp"};
        const QString folder = path.section(u'/', 1, 1);
        QStringList faults;
        if (!m_uses.contains(folder))
            faults << path + " is in no known layer";
        for (auto found = include.globalMatch(text); found.hasNext();)
            if (const QString other = found.next().captured(1);
                (m_uses.contains(other) || other == "..") && !mayUse(folder, other))
                faults << path + " includes " + other;
        if (folder != "rules" && !mayNameRules.contains(path) && text.contains(namedRules))
            faults << path + " asks which rules are in play";
        if (path.startsWith("ui/") &&
            text.contains(QRegularExpression(R"(\bkeepsCharge\b|\.set [!=]= ShapeSet)")))
            faults << path + " guesses the rules from something else";
        if (path != "ui/window/input_router.cpp" &&
            text.contains(QRegularExpression(R"((->|\.|::)trigger\b)")))
            faults << path + " triggers an action";
        if (path != "ui/theme/text_box.h" &&
            text.contains(QRegularExpression(
                R"(\b(new|public) Q(Plain)?TextEdit\b|\bQ(Plain)?TextEdit \w|getMultiLineText)")))
            faults << path + " has a text field that is not a TextBox";
        return faults;
    }

private slots:

    void theSourceKeepsToItsLayers()
    {
        QStringList faults;
        int files = 0;
        for (const char* top : {SOURCE_FOLDER "/engine", SOURCE_FOLDER "/ui"})
            for (QDirIterator file(top, {"*.cpp", "*.h"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext(); ++files) {
                const QString path = file.next();
                faults << faultsOf(QDir(SOURCE_FOLDER).relativeFilePath(path), readFile(path));
            }
        QVERIFY(files > 200);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void eachKindOfFaultIsNoticed()
    {
        QCOMPARE(
            faultsOf("engine/formats/a.h", "#include \"coach/advice.h\"\n#include \"core/piece.h\"")
                .size(),
            1);
        QCOMPARE(
            faultsOf("ui/panels/a.h", "#include <window/parts.h>\n#include \"../window/parts.h\"")
                .size(),
            2);
        QCOMPARE(
            faultsOf("ui/panels/a.cpp", "if (rules == Rules::Modern) action->trigger();").size(),
            2);
        QCOMPARE(faultsOf("ui/panels/a.cpp", "auto* note = new QPlainTextEdit;").size(), 1);
        QCOMPARE(faultsOf("ui/elsewhere/a.h", "").size(), 1);
        QCOMPARE(faultsOf("ui/panels/a.cpp", "seed->setVisible(traits.keepsCharge);").size(), 1);
    }
};

SF_TEST_MAIN(layers_test, QCoreApplication, LayersTest)
#include "layers_test.moc"
