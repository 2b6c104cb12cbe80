#include "coach/learning/classic_games.h"

#include "coach/casual/tidiness.h"
#include "coach/classic/models.h"

namespace sf {
PracticeTable::PracticeTable(std::uint64_t seed, bool clumsy)
    : m_random{seed}, m_blundersPerThousand(clumsy ? 30 : 1)
{
    newGame();
}

PracticeTable::Turn PracticeTable::play(const Network& network, float guidance)
{
    Turn turn{{m_board, m_outlook}, {m_piece, 0, 0}};
    ClassicModel::placements({m_board, m_outlook}, tetrominoes[m_piece], m_placements);
    if (m_placements.empty()) {
        turn.target.risk = 1;
        turn.toppedOut = true;
        newGame();
        return turn;
    }
    runWith(bestInstructions(), [&] { valuePlacements(network, guidance); });
    const Adjustments chosen = chooseAdjustments(m_board, m_outlook, m_placements, m_values);
    float loss = 0;
    for (int next = 0; next < tetrominoCount; ++next) {
        const Outcome& outcome = m_outcomes[chosen[next]];
        const float odds = pieceOdds[m_piece][next];
        turn.target.points += odds * (outcome.gain + discount * outcome.points.at(next));
        loss += odds * discount * outcome.stake * outcome.risk.at(next);
    }
    turn.target.risk = std::min(loss / m_outlook.stake(), 1.0F);

    m_piece = drawAfter(m_piece);
    // Deeper searches and people reach boards that greedy play does not, so it strays at times.
    std::size_t choice = chosen[m_random.below(16) == 0 ? m_random.below(tetrominoCount) : m_piece];
    if (m_random.below(1000) < m_blundersPerThousand)
        choice = m_random.below(static_cast<int>(m_placements.size()));
    turn.rows = place(m_placements[choice]);
    return turn;
}

void PracticeTable::valuePlacements(const Network& network, float guidance)
{
    m_outcomes.clear();
    m_values.clear();
    for (const Piece placement : m_placements) {
        BitBoard board = m_board;
        Outlook outlook = m_outlook;
        const float gain = outlook.clear(board.place(placement));
        const auto ahead =
            outlook.finished() ? Network::Activations() : network.run({board, outlook});
        m_outcomes.push_back({gain, outlook.stake(), ahead.points, ahead.risk});
        const float bonus = guidance > 0 ? guidance * tidiness(board) : 0;
        for (float& value : m_values.emplace_back(ahead.values(outlook.stake())))
            value += gain + bonus;
    }
}

int PracticeTable::place(Piece placement)
{
    const int rows = m_board.place(placement);
    for (int row = 0; row < rows; ++row)
        m_course.addLine();
    if (rows >= m_outlook.linesToGo || m_random.below(500) == 0)
        newGame();
    else if (m_random.below(1000) == 0)
        newCourse();
    else if (rows > 0)
        m_outlook = outlookOf(m_course, m_outlook.tapInterval, m_outlook.reaction);
    return rows;
}

int PracticeTable::drawAfter(int previous)
{
    float roll = static_cast<float>(m_random.below(64)) / 64;
    int piece = 0;
    for (; roll >= pieceOdds[previous][piece]; ++piece)
        roll -= pieceOdds[previous][piece];
    return piece;
}

void PracticeTable::newGame()
{
    m_board = BitBoard(Memory({cartridge::columns, cartridge::rows, Ceiling::Wraps}));
    if (m_random.below(8) == 0) {
        Setup setup;
        setup.classic.type = GameType::B;
        setup.classic.height = 1 + m_random.below(5);
        setup.classic.entry.rng = 2 + m_random.below(0xfffe);
        m_board = BitBoard(startGame(setup).memory);
    }
    newCourse();
}

/// Most play is somewhere in a tournament game, with a reaction of 300 ms. The rest covers all
/// else.
void PracticeTable::newCourse()
{
    m_course = {.setup = {.doubleFrom = 39, .lineCap = 430}, .level = 18};
    int lines = 60 + m_random.below(340);
    if (m_random.below(4) == 0) {
        m_course = {.level = m_random.below(30), .levelIsFixed = m_random.below(8) == 0};
        m_course.setup.region = m_random.below(6) == 0 ? Region::Pal : Region::Ntsc;
        lines = m_random.below(230);
        if (m_random.below(2) == 0)
            m_course.setup.lineCap = static_cast<std::uint16_t>(lines + 1 + m_random.below(100));
    }
    while (m_course.lines < lines)
        m_course.addLine();
    constexpr std::array tapIntervals{2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4,
                                      4, 4, 5, 5, 5, 6, 6, 7, 7, 8};
    const int manner = m_random.below(10);
    const int reaction = manner < 7 ? 18 : manner < 9 ? 0 : m_random.below(40);
    m_outlook = outlookOf(m_course, tapIntervals[m_random.below(tapIntervals.size())], reaction);
}
} // namespace sf
