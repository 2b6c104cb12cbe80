#include "formats/imports/ngf_tracker.h"

#include "formats/text.h"
#include "history/observation.h"

namespace sf::ngf {
namespace {
constexpr Cells topRow((1U << columns) - 1);

/// Nothing if the piece reaches past a wall or the floor.
std::optional<Cells> cellsInView(Piece piece)
{
    Cells cells;
    for (const Point cell : piece.cells()) {
        if (cell.x < 0 || cell.x >= columns || cell.y >= rows)
            return std::nullopt;
        if (cell.y >= 0)
            cells.set(cell.y * columns + cell.x);
    }
    return cells;
}

struct Pose {
    Piece piece;
    Cells cells;
    std::optional<Cells> oneLower; ///< Nothing on the floor.

    bool restsOn(const Cells& stack) const { return !oneLower || (*oneLower & stack).any(); }
};

int firstOf(const Cells& cells)
{
    int index = 0;
    while (index < columns * rows && !cells[index])
        ++index;
    return index;
}

/// All that a piece can do on the board, by the first cell that it shows.
const std::vector<std::vector<Pose>>& posesByFirstCell()
{
    static const auto table = [] {
        std::vector<std::vector<Pose>> poses(columns * rows + 1);
        for (const Tetromino type : tetrominoes)
            for (int turn = 0; turn < boxOf(ShapeSet::Cartridge, type).turns; ++turn)
                for (int index = 0; index < columns * rows; ++index) {
                    const Piece piece = Piece::at(type, ShapeSet::Cartridge, turn,
                                                  {index % columns, index / columns});
                    if (const auto cells = cellsInView(piece))
                        poses[firstOf(*cells)].push_back(
                            {piece, *cells, cellsInView(piece.moved(0, 1))});
                }
        return poses;
    }();
    return table;
}

/// Removes the full rows from `first` to `last`, and counts them.
int clearRows(Cells& stack, int first = 0, int last = rows - 1)
{
    int cleared = 0;
    for (int row = std::max(first, 0); row <= last; ++row) {
        const std::size_t start = std::size_t{columns} * row;
        std::size_t filled = 0;
        while (filled < columns && stack[start + filled])
            ++filled;
        if (filled < columns)
            continue;
        const Cells below = stack >> (start + columns) << (start + columns);
        stack = (stack << (stack.size() - start) >> (stack.size() - start - columns)) | below;
        ++cleared;
    }
    return cleared;
}

Cells filledCellsOf(const Screen& screen)
{
    Cells cells;
    for (int index = 0; index < columns * rows; ++index)
        if (screen.colourAt(index) != 0)
            cells.set(index);
    return cells;
}

/// The cells of the one piece that a picture shows besides the stack, if that is all it shows.
std::optional<Cells> pieceOver(const Cells& stack, const Cells& picture)
{
    const Cells extra = picture ^ stack;
    const bool isPiece =
        (extra & stack).none() && extra.count() <= 4 && !piecesShowing(extra).empty();
    return isPiece ? std::optional(extra) : std::nullopt;
}

class Tracker {
public:
    explicit Tracker(std::span<const Screen> screens) : m_screens(screens) { findLandings(); }

    std::vector<Turn> run(bool& toppedOut)
    {
        toppedOut = false;
        for (m_screen = 0; m_screen < m_screens.size(); ++m_screen) {
            const Cells picture = filledCellsOf(m_screens[m_screen]);
            // The curtain at the end fills the rows from the top.
            toppedOut =
                toppedOut || ((picture & topRow) == topRow && (picture & ~m_stack).count() > 4);
            if (picture == m_stack || (picture & topRow) == topRow)
                continue;
            if (const auto piece = pieceOver(m_stack, picture)) {
                m_turns.back().glimpses.push_back({m_screen, *piece});
                m_strays.clear();
            } else if (followsLanding(picture) || findsTrackAgain(picture)) {
                toppedOut = false;
            }
        }
        landLastPiece();
        return std::move(m_turns);
    }

private:
    /// A place where a piece can lock, and the stack that it leaves.
    struct Landing {
        const Pose* pose;
        Cells stack;
        int cleared;
    };

    void findLandings()
    {
        m_landings.clear();
        for (const std::vector<Pose>& poses : posesByFirstCell())
            for (const Pose& pose : poses) {
                if (!pose.restsOn(m_stack) || (pose.cells & m_stack).any())
                    continue;
                Landing& landing = m_landings.emplace_back(Landing{&pose, m_stack | pose.cells, 0});
                landing.cleared = clearRows(landing.stack, pose.piece.y - 2,
                                            std::min(pose.piece.y + 1, rows - 1));
            }
    }

    bool wasSeen(const Landing& landing) const
    {
        return std::ranges::any_of(m_turns.back().glimpses, [&](const Glimpse& glimpse) {
            return glimpse.cells == landing.pose->cells;
        });
    }

    /// Whether the picture shows the falling piece locked, and a new one near the top.
    bool followsLanding(const Cells& picture)
    {
        const Landing* best = nullptr;
        const auto rank = [this](const Landing& landing) {
            return std::tuple(wasSeen(landing), landing.pose->piece.type == m_expected,
                              landing.pose->piece.y);
        };
        for (const Landing& landing : m_landings) {
            if ((landing.stack & ~picture).any())
                continue;
            const auto piece = pieceOver(landing.stack, picture);
            if (!piece || piece->count() < 2 || piecesShowing(*piece).front().y > 6)
                continue;
            const bool plausible = m_expected == Tetromino::None ||
                                   landing.pose->piece.type == m_expected || wasSeen(landing);
            if (plausible && (best == nullptr || rank(landing) > rank(*best)))
                best = &landing;
        }
        if (best != nullptr)
            land(*best, {{m_screen, picture ^ best->stack}});
        return best != nullptr;
    }

    /// No new piece confirms a clear that ends the capture, but the board or the line count does.
    void landLastPiece()
    {
        Turn& turn = m_turns.back();
        if (turn.glimpses.empty())
            return;
        const int linesBefore = *m_screens[turn.glimpses[turn.glimpses.size() / 2].screen].lines;
        const int counted = std::abs(*m_screens.back().lines - linesBefore);
        const auto isShown = [&](const Landing& landing) {
            return std::ranges::any_of(
                m_screens.subspan(turn.glimpses.back().screen),
                [&](const Screen& screen) { return filledCellsOf(screen) == landing.stack; });
        };
        for (const Landing& landing : m_landings)
            if (landing.cleared > 0 &&
                (wasSeen(landing) ? counted == landing.cleared || isShown(landing)
                                  : landing.pose->piece.type == m_expected && isShown(landing))) {
                turn.locked = landing.pose->piece;
                turn.cleared = landing.cleared;
                return;
            }
    }

    /// Tracking resumes once a piece has been seen falling over a stack that does not change.
    bool findsTrackAgain(const Cells& picture)
    {
        const auto& poses = posesByFirstCell()[firstOf(picture)];
        const auto floating = std::ranges::find_if(poses, [&](const Pose& pose) {
            return pose.cells.count() == 4 && (pose.cells & ~picture).none() &&
                   !pose.restsOn(picture ^ pose.cells);
        });
        if (floating == poses.end())
            return false;
        Cells stack = picture ^ floating->cells;
        if (std::exchange(m_strayStack, stack) != stack)
            m_strays.clear();
        if (m_strays.empty() || m_strays.back().cells != floating->cells)
            m_strays.push_back({m_screen, floating->cells});
        if (m_strays.size() < 3 || clearRows(stack) > 0)
            return false;
        const auto landing = std::ranges::find(m_landings, stack, &Landing::stack);
        if (landing != m_landings.end() && wasSeen(*landing))
            land(*landing, m_strays);
        else
            begin({stack, m_strays}, stack, Tetromino::None);
        return true;
    }

    void land(const Landing& landing, std::vector<Glimpse> glimpses)
    {
        m_turns.back().locked = landing.pose->piece;
        m_turns.back().cleared = landing.cleared;
        begin({std::nullopt, std::move(glimpses)}, landing.stack,
              nextPieceIn(m_turns.back(), m_screens));
    }

    void begin(Turn turn, Cells stack, Tetromino expected)
    {
        if (std::ssize(m_turns) >= Observation::maxPieces)
            fail(QObject::tr("a game from elsewhere has at most %1 pieces")
                     .arg(Observation::maxPieces));
        m_turns.push_back(std::move(turn));
        m_stack = stack;
        m_expected = expected;
        m_strays.clear();
        findLandings();
    }

    std::span<const Screen> m_screens;
    std::size_t m_screen = 0;
    std::vector<Turn> m_turns{1};
    Cells m_stack;
    std::vector<Landing> m_landings;
    Tetromino m_expected = Tetromino::None; ///< What the next box said of the falling piece.
    /// While the track is lost: a stack that may be the real one, and a piece's way down over it.
    Cells m_strayStack;
    std::vector<Glimpse> m_strays;
};
} // namespace

std::vector<Turn> trackPieces(std::span<const Screen> screens, bool& toppedOut)
{
    return Tracker(screens).run(toppedOut);
}

std::vector<Piece> piecesShowing(const Cells& cells)
{
    std::vector<Piece> pieces;
    for (const Pose& pose : posesByFirstCell()[firstOf(cells)])
        if (pose.cells == cells)
            pieces.push_back(pose.piece);
    return pieces;
}

Tetromino nextPieceIn(const Turn& turn, std::span<const Screen> screens)
{
    std::array<int, tetrominoCount + 1> votes{};
    for (const Glimpse& glimpse : turn.glimpses)
        ++votes[indexOf(screens[glimpse.screen].next)];
    const auto winner = std::max_element(votes.begin(), votes.end() - 1) - votes.begin();
    return votes[winner] > 0 ? tetrominoes[winner] : Tetromino::None;
}
} // namespace sf::ngf
