#include "rules/classic/menus.h"

#include "rules/classic/cartridge.h"

#include <utility>

namespace sf {
namespace {
class Menus {
public:
    Menus() { cartridge::stepRng(m_rng, 262); }

    bool listening() const { return m_delay == 0; }

    std::optional<Frame> demoFrame() const { return m_demoFrame; }

    /// Runs a frame. Returns the set-up on the game's first frame.
    std::optional<Setup> run(Buttons held)
    {
        const Buttons previous = std::exchange(m_held, held);
        ++m_frame;
        if (m_delay > 0) {
            --m_delay;
            return std::nullopt;
        }
        ++m_clock;
        cartridge::stepRng(m_rng);
        const Buttons pressed = held.without(previous);
        switch (m_screen) {
        case Screen::Legal:
            if (pressed == Button::Start || m_timeout == 0)
                go(Screen::Title, {4, 4, 4});
            else
                --m_timeout;
            break;
        case Screen::Title:
            if (pressed == Button::Start)
                go(Screen::Type, {3, 3, 3});
            else if (m_clock == demoClock)
                startDemo();
            break;
        case Screen::Demo:
            break;
        case Screen::Type:
            chooseType(pressed);
            break;
        case Screen::Level:
            chooseLevel(pressed);
            break;
        case Screen::Game:
            cartridge::stepRng(m_rng);
            m_setup.classic.entry = {m_frame, m_rng, static_cast<std::uint8_t>(m_clock % 4),
                                     previous};
            return m_setup;
        }
        return std::nullopt;
    }

private:
    enum class Screen : std::uint8_t { Legal, Title, Demo, Type, Level, Game };
    static constexpr int demoClock = 5 * 256;

    /// What drawing a screen does to the counters.
    struct Cost {
        int delay;
        int clock;
        int steps;
    };

    void go(Screen screen, Cost cost)
    {
        m_screen = screen;
        m_delay = cost.delay;
        // The title screen clears the counter's upper byte, and times its demo by that.
        m_clock = (m_clock + cost.clock) % 256;
        cartridge::stepRng(m_rng, cost.steps);
    }

    void startDemo()
    {
        m_screen = Screen::Demo;
        m_demoFrame = m_frame;
    }

    void chooseType(Buttons pressed)
    {
        if (pressed == Button::Left) {
            m_setup.classic.type = GameType::A;
        } else if (pressed == Button::Right) {
            m_setup.classic.type = GameType::B;
        } else if (pressed == Button::Start) {
            m_onHeight = false;
            go(Screen::Level, {4, 3, 3});
        } else if (pressed == Button::B) {
            go(Screen::Title, {5, 5, 5});
        }
    }

    void chooseLevel(Buttons pressed)
    {
        const bool bType = m_setup.classic.type == GameType::B;
        if (pressed == Button::Start) {
            if (m_held == (Button::A | Button::Start))
                m_setup.level += 10;
            go(Screen::Game, {bType ? 15 : 3, 3, 2});
            return;
        }
        if (pressed == Button::B) {
            go(Screen::Type, {3, 3, 3});
            return;
        }
        if (pressed == Button::A && bType)
            m_onHeight = !m_onHeight;
        else if (m_onHeight)
            moveInGrid(m_setup.classic.height, 3, pressed);
        else
            moveInGrid(m_setup.level, 5, pressed);
        cartridge::drawDigit(m_rng);
        cartridge::drawDigit(m_rng);
    }

    /// Levels and heights each stand in two rows of `width`.
    static void moveInGrid(std::uint8_t& value, int width, Buttons pressed)
    {
        int target = value;
        if (pressed == Button::Left)
            target -= 1;
        else if (pressed == Button::Right)
            target += 1;
        else if (pressed == Button::Up)
            target -= width;
        else if (pressed == Button::Down)
            target += width;
        if (target >= 0 && target < 2 * width)
            value = target;
    }

    Setup m_setup;
    Screen m_screen = Screen::Legal;
    Frame m_frame = 0;
    Buttons m_held;
    std::uint16_t m_rng = 0x8988;
    int m_clock = 262; ///< The cartridge's frame counter.
    std::optional<Frame> m_demoFrame;
    int m_delay = 267;
    int m_timeout = 255;
    bool m_onHeight = false;
};
} // namespace

std::optional<Setup> runMenus(std::span<const Buttons> buttons)
{
    Menus menus;
    for (const Buttons held : buttons)
        if (const std::optional<Setup> setup = menus.run(held))
            return setup;
    return std::nullopt;
}

std::optional<Frame> frameOfDemo(std::span<const Buttons> buttons)
{
    Menus menus;
    for (const Buttons held : buttons)
        if (menus.run(held))
            break;
    return menus.demoFrame();
}

std::vector<Buttons> pathThroughMenus(const Setup& setup)
{
    Menus menus;
    Random random{setup.seed};
    std::vector<Buttons> path;
    const auto hold = [&](Buttons held) {
        path.push_back(held);
        menus.run(held);
    };
    const auto tap = [&](Button button, int times = 1) {
        for (int i = 0; i < times; ++i) {
            do
                hold({});
            while (!menus.listening());
            hold(button);
        }
    };
    const auto linger = [&](int longest) {
        for (int frames = 8 + random.below(longest); frames > 0; --frames)
            hold({});
    };

    tap(Button::Start);
    linger(64);
    tap(Button::Start);
    if (setup.classic.type == GameType::B)
        tap(Button::Right);
    linger(64);
    tap(Button::Start);
    tap(Button::Right, setup.level % 10);
    if (setup.classic.type == GameType::B) {
        tap(Button::A);
        tap(Button::Right, setup.classic.height);
    }
    linger(512);
    // A must be down before Start, because Start has to be the only new press.
    const Buttons plusTen = setup.level >= 10 ? Buttons(Button::A) : Buttons();
    hold(plusTen);
    hold(plusTen | Button::Start);
    while (!menus.listening())
        hold({});
    hold({});
    return path;
}
} // namespace sf
