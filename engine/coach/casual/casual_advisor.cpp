#include "coach/casual/casual_advisor.h"

#include "coach/casual/survival.h"

namespace sf {
namespace {
/// Values boards for survival, but while the stack is low and clean keeps the right column open.
class Stacker {
public:
    explicit Stacker(const GameState& state)
        : m_state(state), m_root{BitBoard(state.memory)},
          m_speed(ruleSetOf(state.setup.rules).framesPerRow(state.setup, state.level))
    {
        // An I has to get to the wall over the stack, with room to spare.
        const int fallOnTheWay = m_root.board.columns() / m_speed;
        m_keepsWell = m_root.board.holes() == 0 && m_root.board.topRow() >= 8 + fallOnTheWay &&
                      m_root.board.columns() >= 6;
    }

    float glanceAt(Piece placement) const { return valueOf(after(m_root, placement)); }

    float valueOf(const Candidate& candidate) const
    {
        if (ruleSetOf(m_state.setup.rules).locksOut(candidate.placement.piece, m_state.setup))
            return 2 * survival::topOut;
        const survival::Node node = after(m_root, candidate.placement.piece);
        if (candidate.following != Tetromino::None)
            return valueWith(node, candidate.following);
        float total = 0;
        for (const Tetromino next : tetrominoes)
            total += valueWith(node, next);
        return total / tetrominoCount;
    }

private:
    survival::Node after(const survival::Node& node, Piece placement) const
    {
        survival::Node next = survival::after(node, placement);
        // Tidiness pays for each row that the stack is lowered by, so a burn has to cost more.
        const int rows = m_keepsWell ? BitBoard(node.board).place(placement) : 0;
        const int cells = node.board.columns() * (node.board.rows() - node.board.topRow());
        next.gained += static_cast<float>(rows == 4 ? 1000 : -rows * (150 + 6 * cells));
        return next;
    }

    float valueOf(const survival::Node& node) const
    {
        if (!m_keepsWell)
            return node.gained + survival::valueOf(node.board);
        const unsigned well = 1U << (node.board.columns() - 1);
        int inWell = 0;
        for (int y = node.board.topRow(); y < node.board.rows(); ++y)
            inWell += (node.board.row(y) & well) != 0 ? 1 : 0;
        return node.gained + survival::valueOf(node.board.withoutLastColumn()) -
               200 * static_cast<float>(inWell + node.board.holes());
    }

    /// The value of a node once `piece` has been placed as well as it can be.
    float valueWith(const survival::Node& node, Tetromino piece) const
    {
        std::vector<Piece> placements;
        survival::findPlacements(m_state.setup, node.board, piece, Pace::fromSpawn(m_speed, 2),
                                 placements);
        float best = node.gained + survival::topOut;
        for (const Piece placement : placements)
            best = std::max(best, valueOf(after(node, placement)));
        return best;
    }

    const GameState& m_state;
    survival::Node m_root;
    int m_speed;
    bool m_keepsWell = false;
};

void rankByStacking(std::vector<Candidate>& candidates, const Stacker& stacker,
                    const Question& question)
{
    for (Candidate& candidate : candidates)
        candidate.value = stacker.glanceAt(candidate.placement.piece);
    std::ranges::stable_sort(candidates, std::ranges::greater(), &Candidate::value);
    // Only the promising ones are worth placing the next piece on. The rest go to the back.
    constexpr std::ptrdiff_t promising = 10;
    std::ptrdiff_t inReach = 0;
    for (Candidate& candidate : candidates) {
        candidate.depth = candidate.choice && inReach++ < promising ? 1 : 0;
        candidate.value = (candidate.depth > 0 || candidate.isPlayed) && !question.isCancelled()
                              ? stacker.valueOf(candidate)
                              : 4 * survival::topOut;
    }
    // What was played must not change which is best.
    std::ranges::stable_sort(candidates, std::ranges::greater(), [](const Candidate& candidate) {
        return std::pair(candidate.depth, candidate.value);
    });
}
} // namespace

Advice CasualAdvisor::advise(const GameState& state, const Question& question) const
{
    const Tetromino following = question.nextIsKnown ? state.next[0] : Tetromino::None;
    const Choices choices(state);
    std::vector<Candidate> candidates;
    for (const Placement& placement : choices.placements())
        candidates.push_back({placement, candidates.size(), following});
    if (question.played)
        addPlayed(candidates, *question.played, following);
    rankByStacking(candidates, Stacker(state), question);
    Advice advice = adviceFrom(candidates, question,
                               [&](std::size_t choice) { return choices.buttonsFor(choice); });
    advice.unit = unit();
    return advice;
}
} // namespace sf
