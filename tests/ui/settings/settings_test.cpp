#include "settings/settings_file.h"
#include "storage/files.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class SettingsTest : public QObject {
    Q_OBJECT

    static Settings unusual()
    {
        Settings settings{.bindings = Bindings(Preset::Wasd),
                          .newGame = setupOf(Rules::Modern, 7, 0),
                          .theme = ThemeId::Light,
                          .hands = {{.tapHertz = 20, .quickTaps = true}}};
        settings.newGame.modern.arrTenths = 0;
        return settings;
    }

private slots:

    void aSampleOfVersion3Reads()
    {
        QStringList problems;
        const Settings settings =
            Settings::read(readFile(testData("version-3/settings.json")), problems);
        QCOMPARE(settings.opponentBot, "/opt/bots/example");
        QCOMPARE(settings.newGame.modern.dasTenths, 65);
        QCOMPARE(problems, QStringList());
    }

    void aSampleOfVersion1StillReads()
    {
        QStringList problems;
        const Settings settings =
            Settings::read(readFile(testData("version-1/settings.json")), problems);
        QCOMPARE(settings.bindings.hintFor(Action::MoveLeft), "A");
        QCOMPARE(settings.theme, ThemeId::Light);
        QCOMPARE(settings.newGame.level, 18);
        QVERIFY(Settings::read(settings.write(), problems) == settings);
        QCOMPARE(problems, QStringList());
    }

    void oneMistakeCostsOnlyItselfAndIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("named");
        const auto add = [](const char* from, const char* to, const char* named) {
            QTest::newRow(to) << unusual().write().replace(from, to) << named;
        };
        add(R"("volume": 60)", R"("volume": "abc")", "volume");
        add(R"("volume": 60)", R"("volumen": 60)", "volumen");
        add(R"("grid": true)", R"("grid": "no")", "grid");
        add(R"("das": 10)", R"("das": 99)", "das");
        add(R"("F11")", R"("Eff eleven")", "Eff eleven");
        add(R"("fullScreen")", R"("fulScreen")", "fulScreen");
    }

    void oneMistakeCostsOnlyItselfAndIsNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, named);
        const Sandbox sandbox;
        const QString path = sandbox.path("settings.json");
        writeFile(path, bytes);
        SF_CONTAINS(SettingsFile(path).problem(), named);
        QCOMPARE(readFile(path + ".damaged"), bytes);
        const SettingsFile mended(path);
        QCOMPARE(mended.problem(), "");
        QVERIFY(mended.stored() == unusual());
    }

    void brokenJsonIsNamedByItsLineAndLeftAlone()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("settings.json");
        const QByteArray bytes = "{\n\"format\": \"stackframe-settings\",\n\"volume\": abc\n}\n";
        writeFile(path, bytes);
        {
            SettingsFile file(path);
            SF_CONTAINS(file.problem(), "line 3");
            file.store(unusual());
        }
        QCOMPARE(readFile(path), bytes);
    }

    void keyNamesAreReadInAnyLetterCase()
    {
        for (const auto& [typed, name] : {std::pair("left shift", "Left Shift"),
                                          {"ESCAPE", "Esc"},
                                          {"pad l1", "Pad L1"},
                                          {"ctrl+return", "Ctrl+Enter"}})
            QCOMPARE(Key::named(typed)->toString(), name);
    }

    void twoWindowsMergeTheirChanges()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("settings.json");
        {
            SettingsFile first(path);
            SettingsFile second(path);
            Settings one{.volume = 10};
            one.bindings.bind(Action::Hold, {"Left Shift"});
            Settings two{.theme = ThemeId::Light};
            two.bindings.bind(Action::Pause, {"Tab"});
            first.store(one);
            second.store(two);
        }
        const Settings both = SettingsFile(path).stored();
        QCOMPARE(both.volume, 10);
        QCOMPARE(both.theme, ThemeId::Light);
        QCOMPARE(both.bindings.actionOf({"Left Shift"}, Scope::Game), Action::Hold);
        QCOMPARE(both.bindings.actionOf({"Tab"}, Scope::Game), Action::Pause);
    }
};

SF_TEST_MAIN(settings_test, QCoreApplication, SettingsTest)
#include "settings_test.moc"
