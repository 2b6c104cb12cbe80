#include "coach/modern/finesse_route.h"

#include "rules/modern/finesse.h"
#include "rules/rules.h"

namespace sf::modern {
std::optional<std::vector<Buttons>> finesseRouteTo(GameState state, const Placement& placement)
{
    if (state.modern.keys > 0 || placement.spin != Spin::None)
        return std::nullopt;
    std::vector<Buttons> frames;
    const auto hold = [&](Buttons buttons) {
        if (state.phase == Phase::Fall)
            step(state, frames.emplace_back(buttons));
    };
    if (!state.held.empty())
        hold({});
    if (placement.usesHold)
        hold(Button::Hold);
    for (const finesse::Press press : finesse::shortestWay(placement.piece)) {
        using enum Button;
        const Button button = std::array{Left, Right, Left, Right, A, B}[static_cast<int>(press)];
        const bool slides = press == finesse::Press::DasLeft || press == finesse::Press::DasRight;
        hold(button);
        while (slides && state.phase == Phase::Fall &&
               state.memory.fits(state.piece.moved(button == Left ? -1 : 1, 0)))
            hold(button);
        hold({});
    }
    if (state.phase != Phase::Fall ||
        state.memory.dropped(state.piece).cells() != placement.piece.cells())
        return std::nullopt;
    frames.emplace_back(Button::HardDrop);
    return frames;
}
} // namespace sf::modern
