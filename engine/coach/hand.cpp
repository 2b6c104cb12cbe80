#include "coach/hand.h"

#include "coach/reaction.h"
#include "history/queries.h"

#include <cmath>

namespace sf {
Manoeuvre manoeuvreOf(const Memory& board, Piece placement)
{
    const auto isUnderSomething = [&](Piece piece) {
        return std::ranges::any_of(piece.cells(), [&](Point cell) {
            while (--cell.y >= 0)
                if (board[cell] != emptyCell)
                    return true;
            return false;
        });
    };
    if (!isUnderSomething(placement))
        return Manoeuvre::Drop;
    for (const int side : {-1, 1})
        for (Piece piece = placement.moved(side, 0); board.fits(piece);
             piece = piece.moved(side, 0))
            if (!isUnderSomething(piece))
                return Manoeuvre::Tuck;
    // It may also have been tucked in higher up, and have fallen from there.
    return board.fits(placement.moved(0, -1)) ? Manoeuvre::Tuck : Manoeuvre::Spin;
}

Hand withGuess(Hand hand, HandGuess guess)
{
    hand.technique = guess.technique;
    hand.reaction = guess.reaction.value_or(hand.reaction);
    if (guess.technique == Technique::Taps)
        hand.tapHertz = std::clamp(guess.tapHertz, Hand::slowestHertz, Hand::fastestHertz);
    return hand;
}

std::optional<Hand> HandChoice::shownIn(const Timeline& timeline) const
{
    if (!guesses || !traitsOf(timeline.setup()).dependsOnHand)
        return std::nullopt;
    std::optional<HandGuess> guess = timeline.past()                ? guessHand(*timeline.past())
                                     : timeline.lastState().ended() ? guessHand(timeline)
                                                                    : std::nullopt;
    // The usual hand rests on several games, and so is the better guess for a game that is like
    // them.
    if (guess && !timeline.past() && guess->technique == usual.technique)
        guess.reset();
    return guess ? std::optional(withGuess(usual, *guess)) : std::nullopt;
}

std::optional<HandGuess> guessHand(const History& history)
{
    // Only a piece that goes three columns or more shows how fast the hand is.
    constexpr std::size_t fewestPieces = 8;
    constexpr std::size_t mostPieces = 400;
    std::vector<double> gaps;
    int repeats = 0;
    int presses = 0;
    for (const Move& move : movesOf(history)) {
        std::vector<Frame> shifts;
        GameState state = history.at(move.spawn);
        const int startX = state.piece.x;
        while (state.frame < move.lock && gaps.size() < mostPieces) {
            const int x = state.piece.x;
            const Buttons held = state.held;
            history.advance(state);
            shifts.insert(shifts.end(), std::abs(state.piece.x - x), state.frame);
            if (state.piece.x != x && state.sight == Sight::Played)
                ++(state.held.without(held).has(sideways) ? presses : repeats);
        }
        if (shifts.size() >= 3 && std::abs(state.piece.x - startX) == std::ssize(shifts))
            gaps.push_back((shifts.back() - shifts.front()) /
                           (static_cast<double>(shifts.size()) - 1));
    }
    if (gaps.size() < fewestPieces)
        return std::nullopt;
    std::ranges::sort(gaps);
    const double gap = gaps[gaps.size() / 3];
    const Traits traits = traitsOf(history.setup());
    const double hertz = traits.frameRate / std::max(gap, 1.0);
    // Without buttons, DAS is known by its steady rate.
    const double dasGap = history.setup().classic.region == Region::Ntsc ? 6 : 4;
    const bool isDas = presses + repeats > 0 ? repeats > presses : std::abs(gap - dasGap) < 0.4;
    // Slower shifts than those of DAS have pauses in them, which are what the estimate looks for.
    const std::optional<int> reaction =
        estimateReaction(history, static_cast<int>(std::ceil(std::min(gap, dasGap))));
    return isDas ? HandGuess{Technique::Das, 0, reaction}
                 : HandGuess{Technique::Taps, static_cast<int>(std::lround(hertz)), reaction};
}

std::optional<HandGuess> usualHand(std::vector<HandGuess> games)
{
    std::vector<int> reactions;
    for (const HandGuess& game : games)
        if (game.reaction)
            reactions.push_back(*game.reaction);
    std::ranges::sort(reactions);
    const std::optional<int> reaction =
        reactions.empty() ? std::nullopt : std::optional(reactions[reactions.size() / 2]);
    const std::size_t held =
        std::erase_if(games, [](HandGuess game) { return game.technique == Technique::Das; });
    if (held > games.size())
        return HandGuess{Technique::Das, 0, reaction};
    if (games.empty())
        return std::nullopt;
    std::ranges::sort(games, {}, &HandGuess::tapHertz);
    return HandGuess{Technique::Taps, games[(games.size() - 1) / 2].tapHertz, reaction};
}
} // namespace sf
