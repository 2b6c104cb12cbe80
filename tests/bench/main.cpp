#include "bench/bench.h"

#include <QFileInfo>

#include <cstdio>

namespace sf::bench {
double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

void report(const QString& figure, double value, const QString& unit)
{
    std::printf("%-62s %10.3f %s\n", qPrintable(figure), value, qPrintable(unit));
    std::fflush(stdout);
}
} // namespace sf::bench

int main(int argc, char** argv)
{
    using namespace sf::bench;
    const std::map<std::string, void (*)()> parts{
        {"engine", measureEngine},    {"widgets", measureWidgets},
        {"program", measureProgram},  {"fast", measureFastPlay},
        {"latency", measureLatency},  {"pacing", measurePacing},
        {"kills", measureKills},      {"coach", measureCoach},
        {"video", measureVideoCost},  {"live", measureLiveVideo},
        {"sweep", measureVideoSweep}, {"expected", measureExpectedScore},
        {"match", measureMatches},    {"habits", measureHabits},
        {"imports", measureImports}};
    std::vector<std::string> names(argv + 1, argv + argc);
    if (names.empty())
        names = {"engine", "widgets", "program", "fast", "latency"};
    for (const std::string& name : names) {
        if (!parts.contains(name)) {
            std::puts(
                "The parts are engine, widgets, program, fast and latency, and the longer pacing, "
                "kills, coach, match, habits, imports, expected, video, live and sweep.");
            return 2;
        }
        const sf::test::Sandbox sandbox;
        parts.at(name)();
    }
    return 0;
}
