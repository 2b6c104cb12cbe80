#include "training/answer_search.h"

#include "coach/modern/srs_search.h"

#include <numeric>
#include <utility>

namespace sf {
AnswerSearch::AnswerSearch(const Setup& setup, const Position& position, const Puzzle& puzzle,
                           const std::function<bool()>& isCancelled)
    : m_setup(setup), m_puzzle(puzzle), m_isCancelled(isCancelled), m_position(position)
{
    m_position.board.removeFullRows();
    if (position.current != Tetromino::None)
        m_position.queue.insert(m_position.queue.begin(), position.current);
}

std::vector<Answer> AnswerSearch::find(std::size_t most)
{
    m_wanted = most;
    m_boards = 0;
    explore({m_position.board, m_puzzle}, {m_position.hold, 0});
    return std::exchange(m_found, {});
}

std::optional<Answer> AnswerSearch::reorder()
{
    m_keepsToAnswer = true;
    std::vector<Answer> found = find(1);
    m_keepsToAnswer = false;
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void AnswerSearch::explore(const Attempt& attempt, Supply supply)
{
    if (attempt.result() == Result::Solved || attempt.result() == Result::ForTheCoach) {
        if (std::ranges::none_of(m_found, [this](const Answer& known) {
                return std::ranges::is_permutation(known, m_path);
            }))
            m_found.push_back(m_path);
        return;
    }
    if (attempt.result() != Result::Open || !mayFillEnoughRows(attempt))
        return;
    if (m_isCancelled())
        m_boards = mostBoards;
    const auto pieceAt = [this](std::size_t index) {
        return index < m_position.queue.size() ? m_position.queue[index] : Tetromino::None;
    };
    const Tetromino falling = pieceAt(supply.next);
    tryPiece(attempt, falling, {supply.hold, supply.next + 1});
    if (!traitsOf(m_setup).buttons.has(Button::Hold))
        return;
    const bool holdIsEmpty = supply.hold == Tetromino::None;
    if (const Tetromino other = holdIsEmpty ? pieceAt(supply.next + 1) : supply.hold;
        other != falling)
        tryPiece(attempt, other, {falling, supply.next + (holdIsEmpty ? 2 : 1)});
}

void AnswerSearch::tryPiece(const Attempt& attempt, Tetromino type, Supply after)
{
    if (type == Tetromino::None)
        return;
    for (const Placement& placement : placementsOf(attempt.layout().board(), type)) {
        if (m_found.size() >= m_wanted || gaveUp())
            return;
        ++m_boards;
        const PlannedPiece planned = attempt.layout().planned(placement.piece);
        if (m_keepsToAnswer && std::ranges::count(m_puzzle.answer, planned) == 0)
            continue;
        Attempt longer = attempt;
        longer.place(placement);
        m_path.push_back(planned);
        explore(longer, after);
        m_path.pop_back();
    }
}

bool AnswerSearch::mayFillEnoughRows(const Attempt& attempt) const
{
    const Memory& board = attempt.layout().board();
    const int rows = m_puzzle.aim == Puzzle::Aim::PerfectClear ? board.rows() - board.topRow()
                                                               : m_puzzle.lines - attempt.lines();
    std::vector<int> gaps(std::max(rows, 0), board.columns());
    for (int y = board.topRow(); y < board.rows(); ++y)
        gaps.push_back(board.columns() - std::popcount(board.rowBits(y)));
    std::ranges::sort(gaps);
    return std::accumulate(gaps.begin(), gaps.begin() + std::max(rows, 0), 0) <=
           4 * (m_puzzle.pieces - attempt.pieces());
}

std::vector<Placement> AnswerSearch::placementsOf(const Memory& board, Tetromino type) const
{
    const RuleSet& rules = ruleSetOf(m_setup.rules);
    const Piece spawned = rules.spawned(type, m_setup);
    std::vector<Placement> placements;
    if (!board.fits(spawned))
        return placements;
    if (spawned.hasKicks()) {
        std::vector<Landing> landings;
        findLandings(Stack::of(board), spawned, Gravity::Light, bestInstructions(), landings,
                     m_keepsToAnswer ? m_setup.modern.rules : quarterTurnRules);
        for (const Landing& landing : landings)
            if (!rules.locksOut(landing.piece, m_setup))
                placements.push_back({landing.piece, false, landing.spin});
        return placements;
    }
    // Any answer has to be in reach of 15 taps a second, unless its author has shown a faster one.
    const int tapInterval = m_keepsToAnswer ? 2 : 4;
    std::vector<Piece> pieces;
    findTapPlacements(BitBoard(board), spawned,
                      Pace::fromSpawn(rules.framesPerRow(m_setup, m_position.level), tapInterval),
                      pieces);
    for (const Piece piece : pieces)
        placements.push_back({piece});
    return placements;
}
} // namespace sf
