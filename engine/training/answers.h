#pragma once

#include "core/pattern.h"
#include "training/answer_search.h"

namespace sf {
/// The puzzle's own answer if that works with this queue, in any order. Otherwise one that the
/// solver or the coach finds, if they can.
std::optional<Answer> answerTo(const Setup& setup, const Position& position, const Puzzle& puzzle,
                               const Coach& coach, const std::function<bool()>& isCancelled);

/// The coach's best placement in a game, as an answer.
std::optional<Answer> bestAnswerIn(const GameState& state, const Coach& coach,
                                   const Question& question = {});

/// The same for the piece that falls, or is about to spawn, at the end of a timeline.
std::optional<Answer> bestAnswerAtEnd(Timeline timeline, const Coach& coach);

struct Deal {
    std::vector<Tetromino> queue;
    std::optional<Answer> answer;
};

/// Deals from the pattern until a queue has an answer. If none turns up, gives one without.
Deal dealSolvable(const Setup& setup, Position position, const Puzzle& puzzle,
                  const Pattern& pattern, Random random, const Coach& coach,
                  const std::function<bool()>& isCancelled);

/// Each frame's buttons that play an answer from the timeline's end, by the real rules, with the
/// player's hand or else the slowest one that can. Nothing if no hand can.
std::optional<std::vector<Buttons>> buttonsFor(Timeline timeline, const Answer& answer,
                                               const Hand& hand);
} // namespace sf
