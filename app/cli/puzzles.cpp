#include "cli/coaching.h"
#include "formats/summary.h"
#include "formats/text.h"
#include "storage/files.h"
#include "storage/puzzle_store.h"

#include <QDir>
#include <QFileInfo>

namespace sf::cli {
namespace {
/// A second run over the same game adds nothing, and no other file is ever replaced.
void writeOnce(const QString& stem, const QByteArray& text)
{
    for (int copy = 1;; ++copy) {
        const QString path = stem + (copy > 1 ? QString("-%1").arg(copy) : QString()) + ".txt";
        const bool isTaken = QFileInfo::exists(path);
        if (!isTaken)
            at(path, [&] { writeFile(path, text); });
        if (!isTaken ||
            (QFileInfo(path).isFile() && at(path, [&] { return readFile(path); }) == text))
            return;
    }
}

void writePuzzles(const Call& call)
{
    const std::optional<Hand> hand = handOf(call);
    const Game game = call.game();
    if (summaryOf(game).doubtful)
        fail(QObject::tr("%1: a game that does not replay as it was played makes no puzzles")
                 .arg(call.argument(0)));
    makeFolder(call.argument(1));
    const Coach coach = coachFor(game, hand);
    const QString name = QFileInfo(call.argument(0)).completeBaseName();
    for (const MistakePuzzle& mistake :
         puzzlesFrom(game.timeline(), reviewOf(game, coach), coach)) {
        if (!mistake.isFair)
            continue;
        const Scene scene = sceneOf(mistake, name);
        writeOnce(QDir(call.argument(1))
                      .filePath(name + QString::asprintf("-%04d", mistake.verdict.number)),
                  writePosition(scene));
    }
}
} // namespace

Command puzzlesCommand()
{
    return {"puzzles",
            {"FILE", "DIR"},
            QObject::tr("Write a puzzle for each mistake that has one clearly best answer."),
            withHandOptions(gameOptions()),
            writePuzzles};
}
} // namespace sf::cli
