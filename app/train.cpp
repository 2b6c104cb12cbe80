#include "coach/learning/modern_training.h"
#include "coach/learning/training.h"
#include "coach/parallel.h"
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
        save(out, writeWeights(training.network()));
        save(checkpoint, training.checkpoint());
        std::printf("%lld\t%.1f\t%.1f\t%.2f\n", static_cast<long long>(progress.moves),
                    progress.miss, progress.pointsPerLine, progress.topOutsPerThousand);
        std::fflush(stdout);
    }
    QFile::remove(checkpoint);
}

void trainModern(const modern::TuningPlan& plan, const QString& out, int threads)
{
    std::puts("moves\tmiss\tover par a piece\ttop-outs in 1000 moves");
    tune(plan, threads,
         [&](const modern::TuningProgress& progress, const modern::ValueNetwork& network) {
             save(out, writeWeights(network));
             std::printf("%lld\t%.3f\t%.3f\t%.2f\n", static_cast<long long>(progress.moves),
                         progress.miss, progress.gain, progress.topOutsPerThousand);
             std::fflush(stdout);
         });
}
} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    TrainingPlan plan;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Trains one of the coach's networks. The defaults remake the shipped weights. A run for "
        "classic that was stopped goes on from FILE.checkpoint.");
    parser.addHelpOption();
    parser.addOptions(
        {{"network", "classic, attack, dig or fight.", "NAME", "classic"},
         {"seed", "From 1,000,000 up; lower seeds are for measuring.", "N",
          QString::number(plan.seed)},
         {"moves", "How many moves to learn from.", "N"},
         {"threads", "The default is one for each core.", "N", QString::number(coreCount())},
         {"out", "Where the weights go, at each report. The default is build/NAME.weights.",
          "FILE"}});
    parser.process(application);
    const QString name = parser.value("network");
    const modern::Skill skill = name == "dig"     ? modern::Skill::Dig
                                : name == "fight" ? modern::Skill::Fight
                                                  : modern::Skill::Attack;
    const std::int64_t usualMoves =
        name == "classic" ? plan.moves : modern::TuningPlan::shipped(skill).moves;
    plan = {parser.value("seed").toULongLong(),
            parser.isSet("moves") ? parser.value("moves").toLongLong() : usualMoves};
    const int threads = parser.value("threads").toInt();
    const QString out = parser.isSet("out") ? parser.value("out") : "build/" + name + ".weights";
    if (plan.seed < TrainingPlan().seed || plan.moves <= 0 || threads <= 0 || threads > 1024 ||
        !QStringList{"classic", "attack", "dig", "fight"}.contains(name))
        parser.showHelp(2);
    try {
        if (name == "classic")
            trainClassic(plan, out, threads);
        else
            trainModern({skill, plan.seed, plan.moves}, out, threads);
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
