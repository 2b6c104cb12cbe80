#include "storage/listing.h"

#include <QHash>

namespace sf {
namespace {
ListedEntry joined(std::vector<LibraryEntry> rounds)
{
    std::ranges::sort(rounds, {}, [](const LibraryEntry& round) {
        return std::tuple(!round.isOwn, round.summary.round, round.id);
    });
    ListedEntry match{rounds.front()};
    FightFigures fight;
    double accuracy = 0;
    int judged = 0;
    for (const LibraryEntry& round : rounds) {
        match.ids << round.id;
        if (round.summary.source != match.summary.source) {
            match.opponent = round.player;
            continue;
        }
        const FightFigures figures = round.summary.fight.value_or(FightFigures());
        fight += figures;
        match.roundsLost += round.summary.end == GameEnd::Over ? 1 : 0;
        accuracy += round.accuracy.value_or(0) * figures.pieces;
        judged += round.accuracy ? figures.pieces : 0;
    }
    match.summary.fight = fight;
    match.summary.seconds = fight.seconds();
    match.summary.doubtful = false;
    match.accuracy = judged > 0 ? std::optional(accuracy / judged) : std::nullopt;
    return match;
}
} // namespace

std::vector<ListedEntry> withMatchesJoined(std::span<const LibraryEntry> entries)
{
    QHash<QString, std::vector<LibraryEntry>> matches;
    for (const LibraryEntry& entry : entries)
        if (!entry.summary.match.isEmpty() && !entry.summary.aborted)
            matches[entry.summary.match].push_back(entry);
    std::vector<ListedEntry> listed;
    listed.reserve(entries.size());
    for (const LibraryEntry& entry : entries)
        if (entry.summary.match.isEmpty() || entry.summary.aborted)
            listed.push_back({entry, {entry.id}});
        else if (std::vector<LibraryEntry> rounds = matches.take(entry.summary.match);
                 !rounds.empty())
            listed.push_back(joined(std::move(rounds)));
    return listed;
}
} // namespace sf
