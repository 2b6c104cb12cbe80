#include "history/lock_delays.h"

#include "history/input_edits.h"

namespace sf {
namespace {
struct Ending {
    Frame lock = 0;
    Piece piece;
    Tetromino dealt = Tetromino::None;
};

/// How the piece ends, with the delay's buttons in the place of one frame's.
std::optional<Ending> endingWith(const Timeline& timeline, const LockDelay& delay)
{
    GameState state = timeline.at(delay.frame - 1);
    Ending ending;
    const auto added = static_cast<int>(delay.buttons.size());
    for (int index = 0; index < 2000 && !state.ended(); ++index) {
        const Events events =
            step(state, index < added ? delay.buttons[index]
                                      : timeline.buttonsAt(delay.frame + 1 + index - added));
        if (events.has(Event::Locked))
            ending = {state.frame, state.piece};
        if (events.has(Event::Spawned))
            return Ending{ending.lock, ending.piece, state.next[0]};
    }
    return std::nullopt;
}

std::vector<Buttons> waitOf(int frames)
{
    std::vector<Buttons> buttons(frames + 1);
    if (frames == 1)
        buttons.front() = sideways | Button::Down;
    else if (frames > 1)
        buttons.front() = buttons.back() = Button::Start;
    return buttons;
}
} // namespace

std::vector<LockDelay> lockDelaysAt(const Timeline& timeline, Frame frame, int most)
{
    const GameState state = timeline.at(frame);
    const Frame spawn =
        timeline.previousFrameWith(Event::Spawned, frame + 1).value_or(timeline.first());
    if (!traitsOf(state.setup).buttons.has(Button::Start) ||
        state.setup.classic.dealer != Dealer::Cartridge || timeline.isObserved(spawn) ||
        spawn < timeline.firstOwnFrame() ||
        state.scriptUsed < std::ssize(timeline.scriptAfter(frame)))
        return {};
    const std::optional<Ending> plain =
        endingWith(timeline, {.frame = spawn + 1, .buttons = {timeline.buttonsAt(spawn + 1)}});
    if (!plain)
        return {};
    std::vector<LockDelay> delays{{0, plain->dealt}};
    for (int frames = 1; frames <= most; ++frames)
        for (Frame place = spawn + 1; place < std::min(plain->lock, spawn + 60); ++place) {
            // Holding on through the wait keeps a DAS charge, and a soft drop.
            LockDelay delay{frames, Tetromino::None, place, waitOf(frames)};
            for (Buttons& buttons : delay.buttons)
                buttons |= timeline.buttonsAt(place);

            if (const auto ending = endingWith(timeline, delay);
                ending && ending->lock == plain->lock + frames && ending->piece == plain->piece) {
                delay.dealt = ending->dealt;
                delays.push_back(delay);
                break;
            }
        }
    return delays;
}

void delayLock(Game& game, const LockDelay& delay)
{
    if (delay.frames > 0)
        replaceFrames(game, delay.frame, 1, delay.buttons);
}
} // namespace sf
