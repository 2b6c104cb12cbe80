#pragma once

#include "support/support.h"

#include <chrono>

namespace sf::bench {
using Clock = std::chrono::steady_clock;

inline double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

template <typename Work>
double secondsOf(Work work)
{
    const auto start = Clock::now();
    work();
    return secondsSince(start);
}

double percentile(std::vector<double> values, double share);

template <typename Work>
double medianSeconds(int runs, Work work)
{
    std::vector<double> times(runs);
    for (double& time : times)
        time = secondsOf(work);
    return percentile(times, 0.5);
}

void report(const QString& figure, double value, const QString& unit);

/// A game of that length, played tidily on one level: 18 in Classic; in Modern, 2.5 pieces a
/// second.
Game longGame(Rules rules, double hours);

/// A shared console game as a video in one of `render.py`'s looks, with 2% of its frames dropped.
/// Rendering takes long, so the videos are kept in the build folder.
QString renderedVideo(const QString& game, const QString& look);

void measureForeignFiles();
void measureEngine();
void measureWidgets();
void measureProgram();
void measureFastPlay();
void measurePacing();
void measureLatency();
void measureKills();
void measureCoach();
void measureMatches();
void measureImports();
void measureHabits();
void measureExpectedScore();
void measureVideoCost();
void measureVideoSweep();
void measureLiveVideo();
} // namespace sf::bench
