#include "formats/console/counts.h"

#include "rules/classic/cartridge.h"

namespace sf::console {
namespace {
constexpr std::int64_t scoreWrap = 1'600'000;

/// How far the screen's score is ahead of ours, from half a wrap behind to half a wrap ahead.
std::int64_t leadOf(const Screen& shown, std::int64_t score)
{
    return ((*shown.score - score) % scoreWrap + scoreWrap * 3 / 2) % scoreWrap - scoreWrap / 2;
}
} // namespace

const seen::Counts* countsIn(const Sighting& sighting)
{
    if (const auto* lock = std::get_if<seen::Lock>(&sighting.what))
        return &lock->counts;
    const auto* jump = std::get_if<seen::Jump>(&sighting.what);
    return jump != nullptr ? &jump->counts : nullptr;
}

std::optional<std::int64_t> pointsBetween(const Screen& earlier, const Screen& later)
{
    return later.score == cartridge::scoreCap ? std::nullopt
                                              : std::optional(leadOf(later, *earlier.score));
}

int Scorekeeper::levelOn(const Screen& shown) const
{
    // Early files kept only five bits of the level.
    int level = *shown.level;
    while (shown.version == 1 && level + 16 < m_counts.level)
        level += 32;
    return std::min(level, 255);
}

bool Scorekeeper::jumpTo(const Screen& shown, std::vector<LevelEvidence::Clear> clears)
{
    const LevelReading reading =
        m_countsDown
            ? LevelReading{levelOn(shown)}
            : levelFrom({levelOn(shown), *shown.lines,
                         m_hasBegun ? std::optional(m_counts) : std::nullopt, std::move(clears)});
    m_hasBegun = true;
    const bool isStuckAtCap = *shown.score == cartridge::scoreCap;
    std::int64_t score = *shown.score;
    while (!isStuckAtCap && score + scoreWrap / 8 < m_counts.score)
        score += scoreWrap;
    m_counts = {isStuckAtCap ? std::max(score, m_counts.score) : score, *shown.lines,
                reading.level};
    return reading.isSure;
}

void Scorekeeper::addPiece(int cleared, const Screen& shown)
{
    const int before = m_counts.level;
    for (int row = 0; row < cleared; ++row) {
        m_counts.lines = std::max(m_counts.lines + (m_countsDown ? -1 : 1), 0);
        if (!m_countsDown)
            m_counts.level = cartridge::levelAt(m_counts.lines, m_counts.level);
    }
    // Modified cartridges have other rules for the level, so a screen that is in step decides.
    if (const int level = levelOn(shown);
        cleared > 0 && shown.lines == m_counts.lines && (level == before || level == before + 1))
        m_counts.level = level;
    m_counts.score += std::int64_t{cartridge::linePoints[cleared]} * (m_counts.level + 1);
    addPushPoints(shown);
}

void Scorekeeper::addPushPoints(const Screen& shown)
{
    // More than a piece or two can earn is a misreading, or a clear that the screen shows early.
    constexpr std::int64_t most = 39;
    const std::int64_t lead = leadOf(shown, m_counts.score);
    if (shown.lines == m_counts.lines && std::abs(lead) <= most &&
        (lead > 0 || m_counts.score + lead >= 0) && *shown.score != cartridge::scoreCap)
        m_counts.score += lead;
}
} // namespace sf::console
