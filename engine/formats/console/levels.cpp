#include "formats/console/levels.h"

#include "rules/classic/cartridge.h"

#include <algorithm>
#include <tuple>

namespace sf::console {
namespace {
constexpr int firstGarbledLevel = 30;
/// No start puts the level further ahead of a tenth of the lines.
constexpr int greatestLead = 10;

/// How many of the two digits have to be taken on trust for the plain cartridge to be showing this
/// level. A letter may be read as any digit. Nothing if a digit differs.
std::optional<int> digitsInDoubt(int level, int shown)
{
    constexpr int lastRegular = 50; // Up to here it shows multiples of ten, in hexadecimal.
    if (level < firstGarbledLevel)
        return std::nullopt;
    if (level > lastRegular)
        return 2;
    const int garbled = 10 * (level - firstGarbledLevel);
    int letters = 0;
    for (const auto& [digit, read] :
         {std::pair(garbled / 16, shown / 10), {garbled % 16, shown % 10}}) {
        if (digit < 10 && digit != read)
            return std::nullopt;
        letters += digit < 10 ? 0 : 1;
    }
    return letters;
}

/// Most games start below level 10, on 16 to 19, or on 29, which gives these leads.
int oddnessOf(int level, int lines)
{
    const int lead = level - lines / 10;
    if (lead < 0) // Only a modified cartridge that stays on one level does this.
        return 5;
    return lead == 0 || lead == 6 || lead == greatestLead ? 0 : lead < greatestLead ? 2 : 3;
}

/// The level whose look and line count are the least odd.
LevelReading levelByLines(int shown, int lines)
{
    std::vector<std::pair<int, int>> ranked{{oddnessOf(shown, lines), shown}};
    for (int level = lines / 10; level <= std::min(lines / 10 + greatestLead, 255); ++level)
        if (const std::optional<int> doubt = digitsInDoubt(level, shown); doubt && level != shown)
            ranked.emplace_back(oddnessOf(level, lines) + 2 * *doubt, level);
    std::ranges::stable_sort(ranked, {}, &std::pair<int, int>::first);
    return {ranked[0].second, ranked.size() == 1 || ranked[1].first > ranked[0].first + 1};
}

LevelReading levelByCounters(const LevelEvidence& evidence)
{
    if (evidence.beforeGap && evidence.lines >= evidence.beforeGap->lines) {
        const int reached = levelAfter(*evidence.beforeGap, evidence.lines);
        if (evidence.shown == reached || evidence.shown < evidence.beforeGap->level ||
            digitsInDoubt(reached, evidence.shown))
            return {reached};
    }
    return levelByLines(evidence.shown, evidence.lines);
}

/// A clear earns its points times the level plus one.
int clearsThatFit(int level, const LevelEvidence& evidence)
{
    constexpr int mostForPushing = 25;
    return static_cast<int>(
        std::ranges::count_if(evidence.clears, [&](const LevelEvidence::Clear& clear) {
            const int reached =
                levelAfter({.lines = evidence.lines, .level = level}, clear.linesAfter);
            const std::int64_t rest =
                clear.points - std::int64_t{cartridge::linePoints.at(clear.rows)} * (reached + 1);
            return rest >= 0 && rest <= mostForPushing;
        }));
}
} // namespace

LevelReading levelFrom(const LevelEvidence& evidence)
{
    const LevelReading counted = levelByCounters(evidence);
    int scored = counted.level;
    int most = clearsThatFit(scored, evidence);
    const bool countersFit = most > 0;
    for (int level = 0; level < 256; ++level)
        if (const int fits = clearsThatFit(level, evidence); fits > most)
            std::tie(scored, most) = std::pair(level, fits);
    // The score may be misread too, so it only chooses among the levels that the counter can mean.
    if (most > 0 && (scored == evidence.shown || digitsInDoubt(scored, evidence.shown)))
        return {scored};
    return {counted.level, countersFit || (counted.isSure && most < 2)};
}

int levelAfter(const seen::Counts& earlier, int lines)
{
    int level = earlier.level;
    for (int line = earlier.lines + 1; line <= lines; ++line)
        level = cartridge::levelAt(line, level);
    return level;
}
} // namespace sf::console
