#include "formats/tetrio/quick_play.h"

#include "core/error.h"
#include "rules/modern/srs.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace sf::tetrio {
namespace {
constexpr std::array<double, 10> floorStarts{0, 50, 150, 300, 450, 650, 850, 1100, 1350, 1650};

/// Makes a column the latest of a list. True if the list had two others, the older of which goes.
bool turnsOver(std::vector<int>& columns, int column)
{
    std::erase(columns, column);
    columns.push_back(column);
    if (columns.size() < 3)
        return false;
    columns.erase(columns.begin());
    return true;
}

int heightOfColumn(const Memory& board, int x)
{
    int y = 0;
    while (y < board.rows() && board[{x, y}] == emptyCell)
        ++y;
    return board.rows() - y;
}
} // namespace

int roundedAtRandom(double rows, garbage::Queue& dice)
{
    const double whole = std::floor(rows);
    return static_cast<int>(whole) + (whole != rows && dice.draw() < rows - whole ? 1 : 0);
}

QuickPlay::QuickPlay(const Options& options, const Memory& board, garbage::Queue& queue,
                     garbage::HoleQuirks& holes)
    : m_options(options), m_board(board), m_queue(queue), m_holes(holes)
{
    holes.choose = [this](std::optional<int> last) { return chooseHole(last); };
}

std::vector<Tetromino> QuickPlay::extraPieces(Random& random) const
{
    ParkMiller dice(static_cast<std::int64_t>(random.state));
    std::vector<Tetromino> extras;
    if (m_streak >= 20)
        extras.push_back(Tetromino::O);
    if (m_streak >= 30)
        extras.push_back(dice.draw() < 0.5 ? Tetromino::L : Tetromino::J);
    shuffleBy(extras, [&](int bound) { return dice.below(bound); });
    random.state = dice.state();
    return extras;
}

void QuickPlay::receive(const Input& attack, int frame)
{
    constexpr std::array<double, 8> capByFloor{4, 4, 5, 6, 7, 8, 9, 10};
    double rows = attack.amount;
    if (const double theirs =
            std::max(std::min(3500.0, attack.altitude), std::min(2000.0, m_altitude - 1000));
        theirs < m_altitude)
        rows *= 1 + 0.004 * (m_altitude - theirs) * (m_altitude - theirs) / (m_altitude + theirs);
    const double cap = std::min(m_floor < std::ssize(capByFloor) ? capByFloor[m_floor] : 1e4,
                                m_windsUpUntil >= frame ? 6 : 1e4);
    rows = std::max(rows, std::min(rows + 0.001 * m_streak * m_streak, cap));
    if (m_grace > 8)
        rows *= 1 - 0.05 * (m_grace - 8);
    const int rounded = roundedAtRandom(std::min(rows, 1e4), m_queue);
    if (rounded <= 0)
        return;
    if (m_arrived.size() + m_parts.size() > 1000)
        throw Error("more than the limit of 1,000 attacks are on their way at once");
    const int delay = (165 - 15 * m_floor) / (m_streak >= 25 ? 2 : 1);
    if (const auto same = std::ranges::find(m_arrived, attack.sender, &Attack::sender);
        same != m_arrived.end())
        same->rows = std::min(same->rows + rounded, 10'000);
    else
        m_arrived.push_back({rounded, delay, attack.sender});
}

void QuickPlay::noteKnockout()
{
    m_bonus += 3.75 * rank();
}

void QuickPlay::noteLock(Piece piece, const Clear& clear, int frame)
{
    if (clear.tookGarbage)
        ease(m_streak, frame);
    if (clear.rows != 0)
        return award(std::min(std::popcount(clear.rows), 2), false);
    // Stacking I pieces side by side at a wall counts as stalling.
    const Shape cells = piece.cells();
    const int x = cells.front().x;
    const auto isBesideAnI = [&](Point cell) {
        return cell.x == x && m_board[{x ^ 1, cell.y}] == cellOf(Tetromino::I);
    };
    if ((x < 2 || x > 7) && std::ranges::all_of(cells, isBesideAnI))
        m_streak += 3;
}

void QuickPlay::noteAttack(int cancelled, int sent)
{
    if (cancelled > 0) {
        award(cancelled, false);
        m_streak = std::min(m_streak + cancelled, 10'000);
    }
    if (sent > 0)
        award(sent, true);
}

void QuickPlay::noteSpecialClear(Piece piece, const Clear& clear, int frame)
{
    using enum Tetromino;
    if (clear.spin == Spin::None && std::popcount(clear.rows) == 4) {
        ease(3, frame);
        if (turnsOver(m_columns[2], piece.cells().front().x))
            ease(4, frame);
    }
    if (clear.spin == Spin::None || clear.rows == 0 || piece.type == T || piece.type == O)
        return;
    const bool isSkew = piece.type == S || piece.type == Z;
    if (piece.type == I || turnsOver(m_columns[isSkew ? 0 : 1], piece.x))
        ease(2, frame);
    if (!isSkew)
        return;
    m_streak += std::ranges::count(m_skewSpins, piece.type) >= 5 ? 2 : 0;
    m_skewSpins.push_back(piece.type);
    if (m_skewSpins.size() > 6)
        m_skewSpins.pop_front();
}

int QuickPlay::releaseParts(int frame)
{
    int rows = 0;
    for (; !m_parts.empty() && m_parts.front().frame <= frame; m_parts.pop_front())
        rows += release(m_parts.front(), frame);
    return rows;
}

int QuickPlay::releaseAttacks(int frame)
{
    int rows = 0;
    for (const Attack& attack : std::exchange(m_arrived, {})) {
        if (attack.rows < 8) {
            rows += release(attack, frame);
            continue;
        }
        const int start = std::max(m_windsUpUntil, frame);
        const int parts = std::min((attack.rows + 3) / 4, 4);
        for (int part = 0; part < parts; ++part)
            m_parts.push_back({std::min(attack.rows - 4 * part, 4), attack.delay, attack.sender,
                               start + 60 + 30 * part});
        m_windsUpUntil = start + 120 + 30 * parts;
    }
    return rows;
}

int QuickPlay::release(const Attack& attack, int frame)
{
    m_queue.add({frame + 20 + 2 * attack.delay, static_cast<std::int16_t>(attack.rows)});
    m_hitOn = frame;
    m_grace = std::min(m_grace + attack.rows, 18);
    return attack.rows;
}

void QuickPlay::followRank(int frame)
{
    int level = rank();
    if (frame >= m_shieldedUntil)
        m_experience -= 3.0 * (level * level + level) / 3600;
    if (m_experience < 0 && level == 1) {
        m_experience = 0;
    } else if (m_experience < 0) {
        m_experience += 4 * --level;
        m_wasPromoted = false;
    } else if (m_experience >= 4 * level) {
        m_experience -= 4 * level++;
        m_shieldedUntil = frame + 60 * std::max(1, 5 - m_fatigue++);
        m_wasPromoted = true;
    }
    if (m_wasPromoted && m_experience >= 2 * (level - 1))
        m_fatigue = 0;
    m_rank = std::clamp(level + m_experience / (4 * level), 1.0, 1000.0);
    m_floor =
        static_cast<int>(std::ranges::upper_bound(floorStarts, m_altitude) - floorStarts.begin());
    m_altitude += 0.25 * level / 60 * std::clamp((ceiling() - m_altitude) / 5 - 0.2, 0.0, 1.0);
}

void QuickPlay::climb(int frame)
{
    followRank(frame);
    const double step = m_bonus <= 0.05 ? m_bonus : std::min(10.0, 0.1 * m_bonus);
    m_bonus -= step;
    m_altitude += step;
    if (m_grace > 0 && frame >= m_hitOn + 60 * m_options.graceSeconds[m_floor]) {
        --m_grace;
        m_hitOn = frame;
    }
    m_holes.betweenWhenCancelled = 2.5 * (0.03 * m_floor);
    m_holes.changeBetween = m_holes.betweenWhenCancelled - 0.0375 * m_grace;
    m_holes.changeWithin = 0.03 * m_floor - 0.015 * m_grace;
    if (frame > m_staleFrom && (frame - m_staleFrom) % 1800 == 0)
        m_streak += 5;
}

double QuickPlay::ceiling() const
{
    const auto* next = std::ranges::upper_bound(floorStarts, m_altitude);
    return next != floorStarts.end() ? *next : std::numeric_limits<double>::infinity();
}

void QuickPlay::ease(int amount, int frame)
{
    m_streak = std::max(m_streak - amount, 0);
    m_staleFrom = frame;
}

void QuickPlay::award(int rows, bool wereSent)
{
    const double gain = wereSent ? 0.25 * rank() * rows : 0;
    const double left = ceiling() - m_altitude - m_bonus - gain;
    m_bonus += left >= 0 && left <= 2 ? gain + 3 : gain;
    m_experience += rows + 0.05;
}

int QuickPlay::chooseHole(std::optional<int> last)
{
    constexpr int bottom = srs::rows - 1;
    const int open = std::countr_one(m_board.rowBits(bottom));
    std::array<std::pair<double, int>, srs::columns> costs;
    for (int x = 0; x < srs::columns; ++x) {
        costs[x] = {0.1 * m_queue.draw(), x};
        if (const int height = heightOfColumn(m_board, x); height > 0)
            costs[x].first +=
                height + (garbage::isGarbageRow(m_board, bottom) ? 5 * std::abs(x - open) : 0);
    }
    std::ranges::sort(costs);

    // On the lower floors, the columns that are easiest to dig are favoured.
    const double favour = 33 - 3 * m_floor;
    std::array<double, srs::columns> totals{};
    double total = 0;
    for (int place = 0; place < srs::columns; ++place) {
        const int x = costs[place].second;
        if (x != last && (m_floor > 5 || (x >= 2 && x <= 7)))
            total += std::max(0.0, 10 + favour - 2 * favour * place / 9);
        totals[place] = total;
    }
    const double wanted = m_queue.draw() * total;
    const auto* found =
        std::ranges::find_if(totals, [&](double sum) { return sum > 0 && sum >= wanted; });
    return found != totals.end() ? costs[found - totals.begin()].second : 0;
}
} // namespace sf::tetrio
