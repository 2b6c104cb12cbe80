#include "coach/classic/forecast.h"

#include <cmath>

namespace sf {
namespace {
/// About what good play makes of a line, and how often it tops out on one.
struct Yield {
    float rowsPerTap;
    float points;
    float topOuts;
};

/// The network was trained against these, so they cannot change without it.
constexpr std::array<Yield, 9> trainedYields{{{0, 270, 0.0001F},
                                              {1, 265, 0.0001F},
                                              {2, 240, 0.0002F},
                                              {3, 200, 0.0006F},
                                              {4, 140, 0.005F},
                                              {5, 70, 0.025F},
                                              {6, 55, 0.1F},
                                              {8, 45, 0.25F},
                                              {16, 40, 0.6F}}};

/// From the coach's own games, for a hand that needs no time to react.
constexpr std::array<Yield, 11> measuredYields{{{0, 283, 0},
                                                {1, 279, 0},
                                                {2, 263, 0.0001F},
                                                {2.5F, 254, 0.0002F},
                                                {3, 229, 0.0016F},
                                                {3.75F, 187, 0.0045F},
                                                {4, 168, 0.0065F},
                                                {5, 98, 0.022F},
                                                {6, 95, 0.13F},
                                                {8, 95, 0.22F},
                                                {16, 60, 0.6F}}};

Yield yieldAt(float rowsPerTap, std::span<const Yield> yields = trainedYields)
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

/// The frames from one shift to the next. DAS does a little worse than its rate, as it can lose
/// its charge.
float shiftGapOf(const Hand& hand, Region region)
{
    const cartridge::Timing& timing = cartridge::timingOf(region);
    if (hand.technique == Technique::Taps)
        return std::max(std::round(static_cast<float>(timing.frameRate)) /
                            static_cast<float>(hand.tapHertz),
                        2.0F);
    return static_cast<float>(timing.dasFull - timing.dasBack) *
           (hand.usesQuickTaps() ? 1.015F : 1.04F);
}

Yield measuredYieldAt(const Outlook& speed, const Hand& hand, Region region)
{
    const float rowsPerFrame =
        static_cast<float>(speed.rowsAtOnce) / static_cast<float>(speed.framesPerRow);
    Yield yield = yieldAt(rowsPerFrame * shiftGapOf(hand, region), measuredYields);
    // A reaction costs little until it takes up most of the piece's fall.
    const float unread =
        std::min(rowsPerFrame * static_cast<float>(hand.reaction) / cartridge::rows, 1.0F);
    yield.points *= 1 - 0.14F * unread * unread;
    yield.topOuts *= 0.5F + 0.6F * unread * unread;
    return yield;
}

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

int Course::horizon() const
{
    constexpr int level39 = 330;
    constexpr int leastAhead = 100;
    if (setup.type == GameType::B)
        return 0;
    if (setup.lineCap > lines)
        return std::min<int>(setup.lineCap, lines + longestCourse);
    return std::max(setup.doubleFrom > 0 ? longestCourse : level39, lines + leastAhead);
}

int Course::linesToHorizon() const
{
    return std::max(std::abs(horizon() - lines), 1);
}

float pointsToExpect(Course course, const Hand& hand, int tapInterval)
{
    // The network corrects the trained table for the next lines, and less for each further one.
    constexpr float sightPerLine = 0.975F;
    const auto firstMultiplier = static_cast<float>(course.level + 1);
    float points = 0;
    float alive = 1;
    float sight = 1;
    for (int ahead = course.linesToHorizon(); ahead > 0 && alive > 1e-3F; --ahead) {
        if (course.setup.type == GameType::A)
            course.addLine();
        const Outlook speed = speedOf(course, tapInterval);
        const Yield trained = yieldAt(speed.rowsPerTap());
        const Yield measured = measuredYieldAt(speed, hand, course.setup.region);
        points += alive * std::lerp(measured.points, trained.points, sight) *
                  static_cast<float>(course.level + 1) / firstMultiplier;
        alive *= 1 - std::lerp(measured.topOuts, trained.topOuts, sight);
        sight *= sightPerLine;
    }
    // For every hand, the sum alone falls this much short of the mean of the coach's games.
    return 1.032F * points;
}

Outlook outlookOf(Course course, int tapInterval, int reaction, int linesAhead)
{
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
    for (int ahead = 1; ahead <= std::min(outlook.linesToGo, linesAhead) && alive > 1e-3F;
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
