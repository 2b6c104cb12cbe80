#pragma once

#include "core/setup.h"

#include <span>

namespace sf {
/// One thing that a player can choose before a game. The texts are English, for translation.
struct SetupOption {
    enum class Kind : std::uint8_t { Number, Choice, Switch };

    /// What it belongs to.
    enum class Part : std::uint8_t {
        Game,
        Position, ///< A position's text states it too.
        Handling, ///< It is the player's own, and goes with them from game to game.
        Practice, ///< It keeps the game off the high scores.
    };

    struct Choice {
        const char* word; ///< In files.
        const char* label;
    };

    struct Access {
        int (*read)(const Setup&);
        void (*write)(Setup&, int);
    };

    const char* key;
    const char* label;
    const char* tip = "";
    Kind kind = Kind::Number;
    Part part = Part::Game;
    Access value;
    int low = 0;
    int high = 1;
    const char* lowestLabel = ""; ///< Shown in place of the lowest number, if it has a meaning.
    std::span<const Choice> choices;
    bool (*applies)(const Setup&) = [](const Setup&) { return true; };
    bool countsFrames = false; ///< So it can be shown in milliseconds too.
    bool isBasic = false;      ///< A newcomer needs it. The others can be folded away.
    const char* suffix = "";   ///< Follows the number.
    int step = 1;
    int perUnit = 1; ///< The player sees the value divided by this.
};

/// Reads and writes the value that these members lead to from a set-up.
template <auto... Members>
inline constexpr SetupOption::Access setupMember{
    [](const Setup& setup) { return static_cast<int>((setup.*....*Members)); },
    [](Setup& setup, int value) {
        auto& member = (setup.*....*Members);
        member = static_cast<std::remove_reference_t<decltype(member)>>(value);
    }};

template <Drill Which>
constexpr SetupOption drillOption(const char* key, const char* label, const char* tip)
{
    return {.key = key,
            .label = label,
            .tip = tip,
            .kind = SetupOption::Kind::Switch,
            .part = SetupOption::Part::Practice,
            .value = {[](const Setup& setup) { return setup.drills.has(Which) ? 1 : 0; },
                      [](Setup& setup, int on) {
                          setup.drills =
                              on != 0 ? setup.drills | Which : setup.drills.without(Which);
                      }}};
}
} // namespace sf
