#include "coach/forecast.h"

namespace sf {
namespace {
/// About what good play makes of a line, and how often it tops out on one.
struct Yield {
    float rowsPerTap;
    float points;
    float topOuts;
};

constexpr std::array<Yield, 9> yields{{{0, 270, 0.0001F},
                                       {1, 265, 0.0001F},
                                       {2, 240, 0.0002F},
                                       {3, 200, 0.0006F},
                                       {4, 140, 0.005F},
                                       {5, 70, 0.025F},
                                       {6, 55, 0.1F},
                                       {8, 45, 0.25F},
                                       {16, 40, 0.6F}}};

Yield yieldAt(float rowsPerTap)
{
    const auto harder = std::ranges::lower_bound(yields.begin() + 1, yields.end() - 1, rowsPerTap,
                                                 {}, &Yield::rowsPerTap);
    const Yield& easier = *std::prev(harder);
    const float share = (rowsPerTap - easier.rowsPerTap) / (harder->rowsPerTap - easier.rowsPerTap);
    return {rowsPerTap, easier.points + share * (harder->points - easier.points),
            easier.topOuts + share * (harder->topOuts - easier.topOuts)};
}

Outlook speedOf(const Course& course, int tapInterval)
{
    return {.framesPerRow =
                course.doubled ? 1 : cartridge::framesPerRow(course.setup.region, course.level),
            .tapInterval = tapInterval,
            .rowsAtOnce = course.doubled ? 2 : 1};
}

/// The network has to tell par from its inputs, so par is reckoned from a rounded stake.
constexpr auto roundedStakes = [] {
    std::array<float, Outlook::cautions> stakes{250};
    for (int step = 1; step < Outlook::cautions; ++step)
        stakes[step] = stakes[step - 1] * 1.4142F;
    return stakes;
}();

float parAt(const Outlook& speed, int caution)
{
    const Yield yield = yieldAt(speed.rowsPerTap());
    return yield.points - yield.topOuts * roundedStakes[caution];
}
} // namespace

Course Course::of(const GameState& state)
{
    return {state.setup.classic, state.level, state.lines, state.classic.doubled,
            state.setup.drills.has(Drill::FixedLevel)};
}

void Course::addLine()
{
    ++lines;
    if (const int next = cartridge::levelAt(lines, level); next != level && !levelIsFixed) {
        level = next;
        doubled = doubled || (setup.doubleFrom > 0 && level >= setup.doubleFrom);
    }
}

Outlook outlookOf(Course course, int tapInterval, int reaction)
{
    constexpr int longestGame = 430;
    Outlook outlook = speedOf(course, tapInterval);
    outlook.reaction = reaction;
    if (course.setup.type == GameType::B) {
        outlook.linesToGo = std::max(course.lines, 1);
        outlook.playsToWin = true;
        return outlook;
    }
    if (course.setup.lineCap > course.lines)
        outlook.linesToGo = course.setup.lineCap - course.lines;

    const auto firstMultiplier = static_cast<float>(course.level + 1);
    Outlook faster = outlook;
    Yield yield = yieldAt(outlook.rowsPerTap());
    float stake = 0;
    float alive = 1;
    for (int ahead = 1; ahead <= std::min(outlook.linesToGo, longestGame) && alive > 1e-3F;
         ++ahead) {
        course.addLine();
        stake += alive * yield.points * static_cast<float>(course.level + 1) / firstMultiplier;
        alive *= 1 - yield.topOuts;
        const Outlook speed = speedOf(course, tapInterval);
        if (speed.rowsPerTap() == yield.rowsPerTap)
            continue;
        yield = yieldAt(speed.rowsPerTap());
        if (outlook.linesToSpeedUp == Outlook::never && ahead <= Outlook::horizon) {
            outlook.linesToSpeedUp = ahead;
            faster = speed;
        }
    }
    outlook.pointsToCome = stake;
    outlook.caution = static_cast<int>(
        std::lower_bound(roundedStakes.begin(), roundedStakes.end() - 1, stake / 1.19F) -
        roundedStakes.begin());
    outlook.par = parAt(outlook, outlook.caution);
    outlook.fasterFramesPerRow = faster.framesPerRow;
    outlook.fasterRowsAtOnce = faster.rowsAtOnce;
    outlook.fasterPar = parAt(faster, outlook.caution);
    return outlook;
}
} // namespace sf
