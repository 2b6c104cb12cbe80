#include "dialogs/keys_dialog.h"
#include "input/sdl_gamepads.h"
#include "sound/sdl_speaker.h"
#include "ui/rig.h"
#include "window/devices.h"

#include <SDL.h>

#include <set>
using namespace sf;
using namespace sf::test;

/// A pad that exists only inside SDL.
class VirtualPad {
public:
    VirtualPad(const Rig& rig, SDL_JoystickType type, int axes, int buttons, int hats)
    {
        if (!QTest::qWaitFor([&] { return rig.find<Gamepads>() != nullptr; }))
            qFatal("no pads");
        m_pads = rig.find<Gamepads>();
        m_index = SDL_JoystickAttachVirtual(type, axes, buttons, hats);
        m_joystick = SDL_JoystickOpen(m_index);
        m_pads->poll();
    }

    ~VirtualPad()
    {
        SDL_JoystickDetachVirtual(m_index);
        SDL_JoystickClose(m_joystick);
        m_pads->poll();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    SDL_Joystick* get() const { return m_joystick; }

    void press(int button, bool down = true) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? 1 : 0);
        m_pads->poll();
    }

    void tap(int button) const
    {
        press(button);
        press(button, false);
    }

private:
    Gamepads* m_pads;
    int m_index;
    SDL_Joystick* m_joystick;
};

class DevicesTest : public QObject {
    Q_OBJECT
private slots:

    void aNewPadOffersToLearnAAndBOnce()
    {
        const Sandbox sandbox;
        Rig rig;
        const VirtualPad pad(rig, SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0);
        const auto turnOf = [&](int button) {
            rig.start(Rules::Modern);
            pad.tap(button);
            rig.time.beats(2);
            return rig.state().piece.turn;
        };
        QCOMPARE(turnOf(0), 1);
        QCOMPARE(turnOf(1), 3);
        SF_CONTAINS(rig.notice(), "New pad");
        rig.onDialog([&](QDialog*) {
            pad.tap(1);
            pad.tap(0);
        });
        rig.session.notices().acceptOffer(Notices::Topic::NewPad);
        rig.window.activateWindow();
        QTRY_VERIFY(rig.window.isActiveWindow());
        QCOMPARE(turnOf(1), 1);
        QCOMPARE(turnOf(0), 3);
        QCOMPARE(rig.notice(), "");
    }

    void aCrossGivesTheSameLogHoweverItReports()
    {
        using Setter = std::function<void(SDL_Joystick*, int across, int down)>;
        const auto asButtons = [](int up) {
            return [up](SDL_Joystick* pad, int across, int down) {
                SDL_JoystickSetVirtualButton(pad, up + 1, down);
                SDL_JoystickSetVirtualButton(pad, up + 2, across < 0 ? 1 : 0);
                SDL_JoystickSetVirtualButton(pad, up + 3, across > 0 ? 1 : 0);
            };
        };
        const auto asAxes = [](int first) {
            return [first](SDL_Joystick* pad, int across, int down) {
                SDL_JoystickSetVirtualAxis(pad, first, static_cast<Sint16>(32'767 * across));
                SDL_JoystickSetVirtualAxis(pad, first + 1, static_cast<Sint16>(32'767 * down));
            };
        };
        const Setter asHat = [](SDL_Joystick* pad, int across, int down) {
            SDL_JoystickSetVirtualHat(pad, 0,
                                      std::array{SDL_HAT_LEFT, 0, SDL_HAT_RIGHT}[across + 1] |
                                          down * SDL_HAT_DOWN);
        };
        const QList<std::pair<SDL_JoystickType, Setter>> kinds{
            {SDL_JOYSTICK_TYPE_UNKNOWN, asHat},
            {SDL_JOYSTICK_TYPE_UNKNOWN, asAxes(0)},
            {SDL_JOYSTICK_TYPE_UNKNOWN, asAxes(3)},
            {SDL_JOYSTICK_TYPE_UNKNOWN, asButtons(12)},
            {SDL_JOYSTICK_TYPE_GAMECONTROLLER, asButtons(SDL_CONTROLLER_BUTTON_DPAD_UP)}};
        for (const auto& [kind, set] : kinds) {
            const Sandbox sandbox;
            Rig rig;
            const VirtualPad pad(rig, kind, 6, 16, 1);
            rig.start(Rules::Classic);
            for (const auto& [across, down, expected] : {std::tuple(-1, 0, Buttons(Button::Left)),
                                                         {1, 0, Button::Right},
                                                         {1, 1, Button::Right | Button::Down},
                                                         {0, 0, {}}}) {
                set(pad.get(), across, down);
                rig.time.beats(1);
                QCOMPARE(rig.state().held.bits(), expected.bits());
            }
        }
    }

    void unpluggingLeavesNothingStuckAndTheBindingsRemain()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.parts.preferences.change(
            [](Settings& settings) { settings.bindings.bind(Action::MoveLeft, {"Pad North"}); });
        rig.start(Rules::Classic);
        for (int round = 0; round < 2; ++round) {
            {
                const VirtualPad pad(rig, SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 0);
                pad.press(3);
                type(Qt::Key_X);
                rig.time.beats(1);
                QVERIFY(rig.state().held == (Button::Left | Button::A));
            }
            rig.time.beats(1);
            QVERIFY(rig.state().held.empty());
        }
    }

    void aPlainNesPadStartsPausesAndRewinds()
    {
        const Sandbox sandbox;
        Rig rig;
        const VirtualPad pad(rig, SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0);
        QVERIFY(SDL_GetHintBoolean(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, SDL_TRUE) == SDL_FALSE);
        pad.tap(3);
        rig.time.beats(50);
        pad.tap(3);
        SF_CONTAINS(rig.message(), "Paused");
        pad.press(2);
        rig.time.beats(10);
        pad.press(2, false);
        QCOMPARE(rig.state().frame, rig.engine.timeline().first() + 30);
    }

    void padsAreBoundInTheKeyDialogAndIgnoredWithoutFocus()
    {
        const Sandbox sandbox;
        const Rig rig;
        const VirtualPad pad(rig, SDL_JOYSTICK_TYPE_UNKNOWN, 2, 20, 0);
        rig.onDialog([&](QDialog* dialog) {
            pad.tap(9);
            static_cast<KeysDialog*>(dialog)->listenFor(Action::Hint);
            pad.tap(18);
            dialog->accept();
        });
        rig.trigger(Action::Keys);
        QCOMPARE(rig.parts.preferences->bindings.actionOf({"Pad Button 19"}, Scope::Game),
                 Action::Hint);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        pad.tap(9);
        QVERIFY(!rig.engine.isLive());
    }

    void playIsHeardAndScrubbingIsNot()
    {
        const Sandbox sandbox;
        Rig rig;
        std::set<Effect> heard;
        connect(rig.find<Devices>(), &Devices::sounded, this,
                [&](Effect effect) { heard.insert(effect); });
        rig.openMovie();
        for (Frame frame = 400; frame < 1500; ++frame)
            rig.engine.seek(frame);
        rig.engine.replay(-1);
        rig.time.beats(300);
        rig.trigger(Action::Mute);
        rig.engine.replay(1);
        rig.time.beats(300);
        QVERIFY(heard.empty());
        rig.trigger(Action::Mute);
        rig.time.beats(5000);
        QVERIFY((heard == std::set{Effect::Move, Effect::Turn, Effect::Lock, Effect::Clear,
                                   Effect::GameOver}));
    }

    void effectsAreShortAudibleAndNeverClip()
    {
        for (int effect = 0; effect < effectCount; ++effect) {
            const std::vector<std::int16_t> samples = synthesise(static_cast<Effect>(effect));
            const auto [low, high] = std::ranges::minmax(samples);
            QVERIFY(samples.size() < sampleRate * 1.2 && high > 0.05 * loudestSample &&
                    high < loudestSample && low > -loudestSample);
            QVERIFY(std::abs(samples.front()) < 33 && std::abs(samples.back()) < 33);
        }
    }

    void theSpeakerFeedsADeviceAndTriesAgainWithoutOne()
    {
        {
            Speaker speaker;
            speaker.play(Effect::Lock, 1);
            QTRY_VERIFY(speaker.hasSounded());
        }
        qputenv("SDL_AUDIODRIVER", "none");
        Speaker speaker;
        speaker.play(Effect::Lock, 1);
        QTest::qWait(100);
        QVERIFY(!speaker.hasSounded());
        qputenv("SDL_AUDIODRIVER", "dummy");
        QTRY_VERIFY((speaker.play(Effect::Lock, 1), speaker.hasSounded()));
    }
};

SF_TEST_MAIN(sdl_devices_test, QApplication, DevicesTest)
#include "sdl_devices_test.moc"
