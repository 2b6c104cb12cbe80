#include "coach/parallel.h"
#include "coach/training.h"
#include "formats/text.h"
#include "storage/files.h"

#include <QCommandLineParser>
#include <QFile>

#include <cstdio>

namespace {
using namespace sf;

void save(const QString& path, const std::vector<char>& bytes)
{
    at(path, [&] { writeFile(path, {bytes.data(), std::ssize(bytes)}); });
}

void trainClassic(const TrainingPlan& plan, const QString& out, int threads)
{
    const QString checkpoint = out + ".checkpoint";
    Training training(plan);
    if (QFile::exists(checkpoint))
        at(checkpoint, [&] { training.resume(readFile(checkpoint)); });
    std::puts("moves\tmiss\tpoints a line\ttop-outs in 1000 moves");
    while (!training.finished()) {
        const TrainingProgress progress = training.runPart(threads);
        save(out, training.network().write());
        save(checkpoint, training.checkpoint());
        std::printf("%lld\t%.1f\t%.1f\t%.2f\n", static_cast<long long>(progress.moves),
                    progress.miss, progress.pointsPerLine, progress.topOutsPerThousand);
        std::fflush(stdout);
    }
    QFile::remove(checkpoint);
}
} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    TrainingPlan plan;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Trains the coach's Classic evaluator. The defaults remake the shipped weights. A run that "
        "was stopped goes on from FILE.checkpoint.");
    parser.addHelpOption();
    parser.addOptions(
        {{"seed", "From 1,000,000 up; lower seeds are for measuring.", "N",
          QString::number(plan.seed)},
         {"moves", "How many moves to learn from.", "N", QString::number(plan.moves)},
         {"threads", "The default is one for each core.", "N", QString::number(coreCount())},
         {"out", "Where the weights go, at each report.", "FILE", "build/classic.weights"}});
    parser.process(application);
    plan = {parser.value("seed").toULongLong(), parser.value("moves").toLongLong()};
    const int threads = parser.value("threads").toInt();
    if (plan.seed < TrainingPlan().seed || plan.moves <= 0 || threads <= 0 || threads > 1024)
        parser.showHelp(2);
    try {
        trainClassic(plan, parser.value("out"), threads);
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
