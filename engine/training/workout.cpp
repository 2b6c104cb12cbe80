#include "training/workout.h"

namespace sf {
bool Workout::advance()
{
    if (m_index + 1 == m_set.exercises.size())
        return false;
    ++m_index;
    m_results.clear();
    return true;
}

void Workout::takeBoard()
{
    if (Exercise& current = m_set.exercises[m_index]; !current.boards.empty())
        current.scene = current.boards[tries() % current.boards.size()];
}

void Workout::noteSuccess(const Timeline& played, Random random)
{
    m_results.push_back(true);
    m_set.exercises[m_index].solved = isPassed();
    if (const auto following = practiceOf(exercise()).following;
        following != nullptr && m_index + 1 == m_set.exercises.size())
        m_set.exercises.push_back(following(played, random));
}

void Workout::noteFailure()
{
    constexpr std::size_t exercisesBetween = 3;
    m_results.push_back(false);
    if (!practiceOf(exercise()).bringsBackMisses || tries() > 1)
        return;
    Exercise again = exercise();
    std::ranges::rotate(again.boards, again.boards.begin() + 1);
    const std::size_t place = std::min(m_index + 1 + exercisesBetween, m_set.exercises.size());
    m_set.exercises.insert(m_set.exercises.begin() + static_cast<std::ptrdiff_t>(place), again);
}
} // namespace sf
