#include "coach/advisor.h"

#include "coach/board_facts.h"
#include "rules/rules.h"

namespace sf {
std::vector<Placement> Advisor::lineAfter(const GameState& state, const Placement& move,
                                          Script pieces) const
{
    std::vector<Placement> line;
    Position position = positionOf(state);
    for (Piece last = move.piece; !pieces.empty(); pieces = pieces.subspan(1)) {
        position.board.write(last);
        position.board.removeFullRows();
        position.current = pieces.front();
        position.queue.assign(pieces.begin() + 1, pieces.end());
        const GameState next = startGame(state.setup, position);
        const auto choice = next.memory.fits(next.piece)
                                ? advise(next, Question::about(position)).choice()
                                : std::nullopt;
        if (!choice)
            break;
        last = line.emplace_back(*choice).piece;
    }
    return line;
}

double Advisor::riskAfter(const GameState& state, const Placement& move) const
{
    const BoardFacts after(state, move.piece);
    if (ruleSetOf(state.setup.rules).locksOut(move.piece, state.setup) ||
        after.blocksSpawnOf(state.next[0]))
        return 1;
    return static_cast<double>(std::ranges::count_if(
               tetrominoes, [&](Tetromino type) { return after.blocksSpawnOf(type); })) /
           tetrominoCount;
}

void addPlayed(std::vector<Candidate>& candidates, const Placement& played, Tetromino following)
{
    const auto same = std::ranges::find_if(candidates, [&](const Candidate& c) {
        return c.placement.usesHold == played.usesHold &&
               c.placement.piece.cells() == played.piece.cells();
    });
    if (same != candidates.end())
        same->isPlayed = true;
    else
        candidates.push_back({played, std::nullopt, following, true});
}

Advice adviceFrom(std::span<const Candidate> candidates, const Question& question,
                  const std::function<std::vector<Buttons>(std::size_t)>& buttonsFor)
{
    Advice advice;
    for (const Candidate& candidate : candidates) {
        if (candidate.isPlayed)
            advice.playedValue = candidate.value;
        if (candidate.choice && std::ssize(advice.best) < question.count)
            advice.best.push_back({.placement = candidate.placement,
                                   .value = candidate.value,
                                   .buttons = buttonsFor(*candidate.choice),
                                   .isTight = candidate.isTight});
    }
    return advice;
}
} // namespace sf
