#include "coach/training.h"
#include "formats/text.h"
#include "storage/files.h"

#include <QCommandLineParser>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace sf;
    const QCoreApplication application(argc, argv);
    TrainingPlan plan;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Trains the coach's Classic evaluator. The defaults remake the shipped weights.");
    parser.addHelpOption();
    parser.addOptions(
        {{"seed", "From 1,000,000 up; lower seeds are for measuring.", "N",
          QString::number(plan.seed)},
         {"moves", "How many moves to learn from.", "N", QString::number(plan.moves)},
         {"out", "Where the weights go, at each report.", "FILE", "build/classic.weights"}});
    parser.process(application);
    plan = {parser.value("seed").toULongLong(), parser.value("moves").toLongLong()};
    if (plan.seed < TrainingPlan().seed || plan.moves <= 0)
        parser.showHelp(2);
    try {
        std::puts("moves\tmiss\tpoints a line\ttop-outs in 1000 moves");
        train(plan, [&](const TrainingProgress& progress, const Network& network) {
            const std::vector<char> bytes = network.write();
            at(parser.value("out"), [&] {
                writeFile(parser.value("out"), {bytes.data(), std::ssize(bytes)});
            });
            std::printf("%lld\t%.1f\t%.1f\t%.2f\n", static_cast<long long>(progress.moves),
                        progress.miss, progress.pointsPerLine, progress.topOutsPerThousand);
            std::fflush(stdout);
        });
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
