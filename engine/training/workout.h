#pragma once

#include "training/answer_search.h"
#include "training/practices.h"

#include <set>

namespace sf {
/// A player's way through a set: which exercise is up, how the tries at it went, and what follows.
class Workout {
public:
    explicit Workout(PuzzleSet set = {}, std::size_t index = 0)
        : m_set(std::move(set)), m_index(index)
    {}

    const PuzzleSet& set() const { return m_set; }

    std::size_t index() const { return m_index; }

    const Exercise& exercise() const { return m_set.exercises[m_index]; }

    /// At this exercise.
    std::size_t tries() const { return m_results.size(); }

    /// Of the latest tries that count.
    int successes() const { return practiceOf(exercise()).successesIn(m_results); }

    bool isPassed() const { return successes() >= practiceOf(exercise()).enough; }

    /// How many of the set were solved at the first try.
    int cleanSolves() const { return static_cast<int>(m_cleanlySolved.size()); }

    /// False if this was the last exercise.
    bool advance();
    /// Makes the exercise's scene the one for the coming try.
    void takeBoard();
    /// A kind of drill that never ends gets its next exercise from the game in which this one was
    /// solved.
    void noteSuccess(const Timeline& played, Random random);
    void noteFailure();

    void noteCleanSolve() { m_cleanlySolved.insert(m_index); }

    void setAnswer(const Answer& answer) { m_set.exercises[m_index].scene.puzzle->answer = answer; }

private:
    PuzzleSet m_set;
    std::size_t m_index;
    std::vector<bool> m_results;
    std::set<std::size_t> m_cleanlySolved;
};
} // namespace sf
