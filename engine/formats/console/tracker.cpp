// No one screen can be trusted, so several guesses at the stack are kept. Each pays for every
// screen that it does not explain, and the one that has paid least at the end is the game.
#include "formats/console/tracker.h"

#include "formats/text.h"
#include "history/observation.h"
#include "rules/classic/cartridge.h"

#include <deque>

namespace sf::console {
namespace {
// What a guess pays.
constexpr double worstMisfit = 3;
constexpr double forUnseenLanding = 0.5;
constexpr double forShapelessPiece = 0.5;
constexpr double forWrongPiece = 2;
constexpr double forUnseenClear = 3;
constexpr double forCellAboveBoard = 1;
constexpr double forLowSpawn = 1.5;
constexpr double forUnseenSpawn = 3;
constexpr double forWrongLineCount = 1;
constexpr double forGap = 14;
constexpr double forLateStart = 3; ///< The screens begin in the middle of a game.

/// How far a picture is from showing this stack and one piece, which may be in two places.
double misfitOf(const Cells& stack, const Cells& picture)
{
    const auto missing = static_cast<double>((stack & ~picture).count());
    const Cells extra = picture & ~stack;
    if (missing >= worstMisfit || extra.none())
        return std::min(missing, worstMisfit);
    // The piece begins in the highest row that has a cell, unless that is a speck of noise.
    const auto nearFrom = [&](int row) { return (extra & rowsFrom(row, row + 5)).count(); };
    const int top = topRowOf(extra);
    const bool mayBeSpeck = (extra & rowsFrom(top, top + 2)).count() == 1;
    const int below = mayBeSpeck ? topRowOf(extra & rowsFrom(top + 1, rows)) : top;
    const auto far = static_cast<double>(extra.count() - std::max(nearFrom(top), nearFrom(below)));
    return std::min(missing + far + std::max(static_cast<double>(extra.count()) - far - 4, 0.0) / 4,
                    worstMisfit);
}

/// The cells that touch the highest one, directly or through others.
Cells topGroupOf(const Cells& picture)
{
    static const Cells leftColumn = [] {
        Cells column;
        for (std::size_t row = 0; row < rows; ++row)
            column.set(row * columns);
        return column;
    }();
    const int top = topRowOf(picture);
    Cells group = picture & rowsFrom(top, top + 1);
    for (Cells before; std::exchange(before, group) != group;)
        group |= picture & (group << columns | group >> columns | (group << 1 & ~leftColumn) |
                            (group & ~leftColumn) >> 1);
    return group;
}

Cells spawnCellsOf(Tetromino type)
{
    return *cellsInView(Piece::at(type, ShapeSet::Cartridge, 0, cartridge::spawnPivot));
}

Tetromino mostVoted(const std::array<int, tetrominoCount + 1>& votes)
{
    const auto winner = std::max_element(votes.begin(), votes.end() - 1) - votes.begin();
    return votes[winner] > 0 ? tetrominoes[winner] : Tetromino::None;
}

/// One stack of a guess, and how it came about.
struct Step {
    const Step* earlier = nullptr;
    std::size_t screen = 0; ///< The first that shows it.
    Cells stack;
    const Pose* landed = nullptr; ///< Null at the start, and after a gap.
    int cleared = 0;
    Tetromino expected = Tetromino::None; ///< What the next box said of the piece that falls on it.
    int landings = 0;                     ///< So far.
};

struct Guess {
    Step step;
    double cost = 0;
    const Step* kept = nullptr; ///< The lasting copy of `step`, once another follows from it.
    std::shared_ptr<const std::vector<Landing>> landings;
    std::bitset<512> seen; ///< By landing: whether a picture has shown the piece there.
    std::array<int, tetrominoCount + 1> nextVotes{};
    int voters = 0;

    /// A turn's first pictures may still have the old next box, so later ones count for more.
    void voteFor(Tetromino next) { nextVotes[indexOf(next)] += std::min(++voters, 100); }
};

class Tracker {
public:
    explicit Tracker(std::span<const Screen> screens) : m_screens(screens) {}

    std::vector<Turn> run()
    {
        Cells previous;
        for (int repeats = 0; m_screen < m_screens.size(); ++m_screen) {
            m_picture = filledCellsOf(m_screens[m_screen]);
            // A picture that stands still, as in a pause, is no new evidence.
            repeats = std::exchange(previous, m_picture) == m_picture ? repeats + 1 : 0;
            if (repeats < 2 && !fullRowsOf(m_picture)[0])
                followPicture();
        }
        return turnsOf(m_guesses.front());
    }

private:
    void followPicture()
    {
        constexpr std::size_t mostGuesses = 10;
        std::vector<Guess> found;
        for (Guess& guess : m_guesses) {
            if (!guess.landings)
                guess.landings =
                    std::make_shared<const std::vector<Landing>>(landingsOn(guess.step.stack));
            double misfit = misfitOf(guess.step.stack, m_picture);
            if (misfit > 0)
                misfit = std::min(misfit, misfitOfClear(guess));
            if (m_picture != guess.step.stack)
                addLandings(guess, found);
            if (misfit >= 1 && &guess == m_guesses.data())
                addFreshStarts(guess, found);
            if (misfit <= 1)
                noteWhatIsSeen(guess);
            guess.cost += misfit;
        }
        m_guesses.insert(m_guesses.end(), found.begin(), found.end());
        std::ranges::stable_sort(m_guesses, {}, &Guess::cost);
        found.clear();
        for (Guess& guess : m_guesses)
            if (found.size() < mostGuesses &&
                guess.cost <= m_guesses.front().cost + forGap + worstMisfit &&
                std::ranges::none_of(found, [&](const Guess& other) {
                    return other.step.stack == guess.step.stack;
                }))
                found.push_back(std::move(guess));
        m_guesses = std::move(found);
    }

    /// How far the picture is from a piece on this stack, with its full rows partly wiped or just
    /// gone.
    double misfitOfClear(Guess& guess) const
    {
        auto least = static_cast<std::size_t>(worstMisfit);
        for (std::size_t index = 0; const Landing& landing : *guess.landings) {
            if (landing.fullRows.any()) {
                const std::size_t wrong =
                    (((guess.step.stack | landing.pose->cells) ^ m_picture) & ~landing.fullRows)
                        .count();
                if (wrong == 0)
                    guess.seen[index % guess.seen.size()] = true;
                least = std::min({least, wrong, (landing.stack ^ m_picture).count()});
            }
            ++index;
        }
        // Only video has stray cells.
        return least == 0 || m_screens[m_screen].mayBeWoven() ? static_cast<double>(least)
                                                              : worstMisfit;
    }

    void noteWhatIsSeen(Guess& guess) const
    {
        guess.voteFor(m_screens[m_screen].next);
        for (std::size_t index = 0; const Landing& landing : *guess.landings) {
            if (isWithin(landing.pose->cells, m_picture))
                guess.seen[index % guess.seen.size()] = true;
            ++index;
        }
    }

    /// A piece has locked once the picture shows the stack that it leaves, and a new piece.
    void addLandings(Guess& guess, std::vector<Guess>& found)
    {
        for (std::size_t index = 0; index < guess.landings->size(); ++index) {
            const Landing& landing = (*guess.landings)[index];
            if (!isWithin(landing.stack, m_picture))
                continue;
            const Cells piece = m_picture & ~landing.stack;
            const double misfit = misfitOf(landing.stack, m_picture);
            // At a row each frame, a piece that is blended with its last place may be too dim to
            // see.
            if ((piece.count() < 2 && !m_screens[m_screen].mayBeWoven()) || misfit > 1)
                continue;
            const Tetromino next = mostVoted(guess.nextVotes);
            const bool isMiscounted =
                std::abs(*m_screens[m_screen].lines - *m_screens[guess.step.screen].lines) !=
                landing.cleared();
            const double cost = guess.cost + misfit + doubtAbout(guess, index) +
                                doubtAboutNewPiece(piece, next, landing.stack) +
                                (isMiscounted ? forWrongLineCount : 0);
            found.push_back({{keep(guess), m_screen, landing.stack, landing.pose, landing.cleared(),
                              next, guess.step.landings + 1},
                             cost});
            found.back().voteFor(m_screens[m_screen].next);
        }
    }

    /// A woven picture shows a piece twice as it lands, and the upper one is no new piece.
    static double doubtAboutNewPiece(const Cells& cells, Tetromino expected, const Cells& stack)
    {
        if (cells.count() < 2)
            return forUnseenSpawn;
        // The piece that tops out is partly inside the stack.
        if (expected != Tetromino::None && cells == (spawnCellsOf(expected) & ~stack))
            return 0;
        const std::vector<Piece> pieces = piecesShowing(cells);
        const bool isExpected =
            expected == Tetromino::None || std::ranges::count(pieces, expected, &Piece::type) > 0;
        return (topRowOf(cells) > 6 ? forLowSpawn : 0) + (pieces.empty() ? forShapelessPiece
                                                          : isExpected   ? 0
                                                                         : forWrongPiece);
    }

    static double doubtAbout(const Guess& guess, std::size_t index)
    {
        const Landing& landing = (*guess.landings)[index];
        const bool wasSeen = guess.seen[index % guess.seen.size()];
        const bool isWrongPiece = guess.step.expected != Tetromino::None &&
                                  guess.step.expected != landing.pose->piece.type;
        // Of places that leave the same stack and are otherwise alike, the lowest is likeliest.
        return (isWrongPiece ? forWrongPiece : 0) +
               (wasSeen                  ? 0
                : landing.fullRows.any() ? forUnseenClear
                                         : forUnseenLanding) +
               forCellAboveBoard * static_cast<double>(4 - landing.pose->cells.count()) +
               (rows - landing.pose->piece.y) / 1000.0;
    }

    /// Begins anew with the stack that the picture seems to show.
    void addFreshStarts(Guess& guess, std::vector<Guess>& found)
    {
        int top = rows;
        while (top > 0 && (m_picture & rowsFrom(top - 1, top)).any())
            --top;
        const bool isStart = guess.step.landings == 0;
        for (const Cells& stack :
             {m_picture & ~topGroupOf(m_picture), m_picture & rowsFrom(top, rows)})
            if (const double misfit = misfitOf(stack, m_picture);
                misfit <= 1 && fullRowsOf(stack).none())
                found.push_back({{.earlier = isStart ? nullptr : keep(guess),
                                  .screen = m_screen,
                                  .stack = stack,
                                  .landings = guess.step.landings},
                                 guess.cost + misfit +
                                     (isStart && guess.step.stack.none() ? forLateStart : forGap)});
    }

    const Step* keep(Guess& guess)
    {
        if (guess.step.landings >= Observation::maxPieces)
            fail(QObject::tr("a game from elsewhere has at most %1 pieces")
                     .arg(Observation::maxPieces));
        return guess.kept != nullptr ? guess.kept : guess.kept = &m_steps.emplace_back(guess.step);
    }

    std::vector<Turn> turnsOf(const Guess& guess) const
    {
        std::vector<Turn> turns;
        const Step* later = nullptr;
        for (const Step* step = &guess.step; step != nullptr;
             later = std::exchange(step, step->earlier)) {
            Turn turn;
            if (step->landed == nullptr && (step->earlier != nullptr || step->stack.any()))
                turn.foundOn = step->stack;
            if (later != nullptr && later->landed != nullptr) {
                turn.locked = later->landed->piece;
                turn.cleared = later->cleared;
            }
            findPath(turn, *step, later != nullptr ? later->screen : m_screens.size());
            if (later == nullptr)
                landLastPiece(turn, guess);
            if (!turn.glimpses.empty())
                turns.push_back(std::move(turn));
        }
        std::ranges::reverse(turns);
        return turns;
    }

    void findPath(Turn& turn, const Step& step, std::size_t end) const
    {
        const Tetromino type = turn.locked ? turn.locked->type : step.expected;
        for (std::size_t screen = step.screen; screen < end; ++screen) {
            const Cells extra = filledCellsOf(m_screens[screen]) ^ step.stack;
            if ((extra & step.stack).any() || extra.none() || extra.count() > 8)
                continue;
            if (!piecesShowing(extra).empty()) {
                turn.glimpses.push_back({screen, extra});
            } else if (m_screens[screen].mayBeWoven()) {
                // The later of the two frames has the piece lower, or else further from where it
                // was.
                const Cells before = turn.glimpses.empty() ? Cells() : turn.glimpses.back().cells;
                const std::vector<const Pose*> poses = posesWithin(extra, type);
                if (!poses.empty())
                    turn.glimpses.push_back(
                        {screen, std::ranges::max(poses, {}, [&](const Pose* pose) {
                                     return std::pair(pose->piece.y,
                                                      (pose->cells & ~before).count());
                                 })->cells});
            }
        }
        if (turn.glimpses.empty() && turn.locked)
            turn.glimpses.push_back({step.screen, spawnCellsOf(type)});
    }

    /// No new piece confirms a clear that ends the capture, but the board or the line count does.
    void landLastPiece(Turn& turn, const Guess& guess) const
    {
        if (turn.glimpses.empty())
            return;
        const int linesBefore = *m_screens[turn.glimpses[turn.glimpses.size() / 2].screen].lines;
        const int counted = std::abs(*m_screens.back().lines - linesBefore);
        for (const Landing& landing : landingsOn(guess.step.stack)) {
            const auto isShown = [&] {
                return std::ranges::any_of(
                    m_screens.subspan(turn.glimpses.back().screen),
                    [&](const Screen& screen) { return filledCellsOf(screen) == landing.stack; });
            };
            const bool wasSeen =
                std::ranges::count(turn.glimpses, landing.pose->cells, &Glimpse::cells) > 0;
            if (landing.cleared() > 0 &&
                (wasSeen ? counted == landing.cleared() || isShown()
                         : landing.pose->piece.type == guess.step.expected && isShown())) {
                turn.locked = landing.pose->piece;
                turn.cleared = landing.cleared();
                return;
            }
        }
    }

    std::span<const Screen> m_screens;
    std::size_t m_screen = 0;
    Cells m_picture;
    std::vector<Guess> m_guesses{1}; ///< The cheapest first.
    std::deque<Step> m_steps;
};
} // namespace

std::vector<Turn> trackPieces(std::span<const Screen> screens)
{
    return Tracker(screens).run();
}

Tetromino nextPieceIn(const Turn& turn, std::span<const Screen> screens)
{
    std::array<int, tetrominoCount + 1> votes{};
    for (const Glimpse& glimpse : turn.glimpses)
        ++votes[indexOf(screens[glimpse.screen].next)];
    return mostVoted(votes);
}

bool endsInCurtain(const Turn& last, std::span<const Screen> screens)
{
    return std::ranges::any_of(
               screens.subspan(last.glimpses.front().screen),
               [](const Screen& screen) { return fullRowsOf(filledCellsOf(screen)).test(0); }) &&
           !(last.locked && last.cleared > 0);
}
} // namespace sf::console
