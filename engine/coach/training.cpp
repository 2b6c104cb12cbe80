#include "coach/training.h"

#include "coach/instructions.h"
#include "coach/learner.h"
#include "coach/tap_search.h"
#include "coach/tidiness.h"
#include "rules/rules.h"

namespace sf {
namespace {
/// Games played side by side. A batch is one move of each, so its examples are unrelated.
constexpr int tables = 256;

/// A player that always tops out has nothing to learn from, so it is helped at first.
struct Guidance {
    float guidance = 0; ///< How much tidiness counts in a choice, beside the network's opinion.
    float rebate = 0;   ///< On each line's par, while the player earns far less than that.
};

/// One game of self-play, which yields an example for each move.
class Table {
public:
    Table(std::uint64_t seed, bool clumsy) : m_random{seed}, m_blundersPerThousand(clumsy ? 30 : 2)
    {
        newBoard();
        newOutlook();
    }

    Features features() const { return {m_board, m_outlook}; }

    struct Turn {
        Learner::Target target;
        int rows = 0;
        bool toppedOut = false;
    };

    /// The target is the value of the best placement, averaged over the pieces that may be shown
    /// as the next. The move then made is the best for the one that is.
    Turn play(const Network& network, Guidance help)
    {
        Turn turn{{m_piece, -m_outlook.stake()}};
        findTapPlacements(
            m_board, Piece::at(tetrominoes[m_piece], ShapeSet::Cartridge, 0, cartridge::spawnPivot),
            Pace::fromSpawn(m_outlook.framesPerRow, m_outlook.tapInterval), m_placements);
        if (m_placements.empty()) {
            turn.toppedOut = true;
            newBoard();
            newOutlook();
            return turn;
        }
        const std::array<Choice, tetrominoCount> best =
            runWith(bestInstructions(), [&] { return bestChoices(network, help); });
        turn.target.points = 0;
        for (int next = 0; next < tetrominoCount; ++next)
            turn.target.points += pieceOdds[m_piece][next] * best[next].points;

        m_piece = drawAfter(m_piece);
        // Deeper searches and people reach boards that greedy play does not, so it strays at times.
        Piece placement =
            best[m_random.below(16) == 0 ? m_random.below(tetrominoCount) : m_piece].placement;
        if (m_random.below(1000) < m_blundersPerThousand)
            placement = m_placements[m_random.below(static_cast<int>(m_placements.size()))];
        turn.rows = m_board.place(placement);
        m_outlook.clear(turn.rows);
        if (m_outlook.finished() || m_random.below(100) == 0)
            newOutlook();
        if (m_random.below(2000) == 0)
            newBoard();
        return turn;
    }

private:
    struct Choice {
        Piece placement;
        float value = std::numeric_limits<float>::lowest();
        float points = 0; ///< The value without the guidance.
    };

    std::array<Choice, tetrominoCount> bestChoices(const Network& network, Guidance help) const
    {
        std::array<Choice, tetrominoCount> best;
        for (const Piece placement : m_placements) {
            BitBoard board = m_board;
            Outlook outlook = m_outlook;
            const int rows = board.place(placement);
            const float gain = outlook.clear(rows) + help.rebate * static_cast<float>(rows);
            const auto ahead = outlook.finished() ? Units<Network::outputs>()
                                                  : network.run({board, outlook}).points;
            const float bonus = help.guidance > 0 ? help.guidance * tidiness(board) : 0;
            for (int next = 0; next < tetrominoCount; ++next)
                if (const float points = gain + discount * ahead.at(next);
                    points + bonus > best[next].value)
                    best[next] = {placement, points + bonus, points};
        }
        return best;
    }

    int drawAfter(int previous)
    {
        float roll = static_cast<float>(m_random.below(64)) / 64;
        int piece = 0;
        for (; roll >= pieceOdds[previous][piece]; ++piece)
            roll -= pieceOdds[previous][piece];
        return piece;
    }

    void newBoard()
    {
        Setup setup;
        setup.classic.type = m_random.below(3) == 0 ? GameType::B : GameType::A;
        setup.classic.height = 1 + m_random.below(5);
        setup.classic.entry.rng = 2 + m_random.below(0xfffe);
        m_board = BitBoard(startGame(setup).memory);
    }

    /// Most play is at the speeds of levels 18 and 19, at 12 or 20 Hz. The rest covers all else.
    void newOutlook()
    {
        constexpr std::array speeds{1, 2, 2, 2, 3, 3, 4, 5, 6, 13};
        m_outlook = {};
        if (m_random.below(10) < 7) {
            m_outlook.framesPerRow = 2 + m_random.below(2);
            m_outlook.tapInterval = m_random.below(5) < 3 ? 5 : 3;
        } else {
            m_outlook.framesPerRow = speeds[m_random.below(speeds.size())];
            m_outlook.tapInterval = 2 + m_random.below(Pace::slowestTaps - 1);
        }
        if (m_random.below(3) == 0)
            m_outlook.linesToGo = 1 + m_random.below(Outlook::horizon);
        if (m_outlook.framesPerRow > 1 &&
            m_random.below(m_outlook.framesPerRow == 2 ? 20 : 3) == 0) {
            m_outlook.linesToSpeedUp = 1 + m_random.below(48);
            m_outlook.fasterFramesPerRow = m_outlook.framesPerRow - 1;
        }
    }

    Random m_random;
    int m_blundersPerThousand;
    BitBoard m_board;
    Outlook m_outlook;
    int m_piece = 0;
    std::vector<Piece> m_placements;
};
} // namespace

std::unique_ptr<Network>
train(const TrainingPlan& plan,
      const std::function<void(const TrainingProgress&, const Network&)>& report)
{
    constexpr int reports = 50;
    Learner learner({plan.seed});
    std::vector<Table> games;
    games.reserve(tables);
    for (int index = 0; index < tables; ++index)
        games.emplace_back(plan.seed + 1 + index, index % 4 == 0);
    const std::int64_t batchesPerReport = std::max<std::int64_t>(plan.moves / tables / reports, 1);
    for (int part = 0; part < reports; ++part) {
        const float left = 1 - static_cast<float>(part) / reports;
        const float rate = 1e-5F + 8e-4F * left * left;

        double miss = 0;
        double points = 0;
        double rows = 0;
        double topOuts = 0;
        for (std::int64_t batch = 0; batch < batchesPerReport; ++batch) {
            const auto learned = static_cast<float>((part * batchesPerReport + batch) * tables);
            const float unled = std::max(1 - learned / 3e6F, 0.0F);
            const Guidance help{40 * unled * unled, 200 * std::max(1 - learned / 8e6F, 0.0F)};
            for (Table& game : games) {
                const Features features = game.features();
                const Table::Turn turn = game.play(learner.network(), help);
                miss += learner.observe(features, turn.target);
                points += cartridge::linePoints[turn.rows];
                rows += turn.rows;
                topOuts += turn.toppedOut ? 1 : 0;
            }
            learner.update(rate);
        }
        const auto moves = static_cast<double>(batchesPerReport * tables);
        report({(part + 1) * batchesPerReport * tables, miss / moves, points / std::max(rows, 1.0),
                1000 * topOuts / moves},
               learner.network());
    }
    return std::make_unique<Network>(learner.network());
}
} // namespace sf
