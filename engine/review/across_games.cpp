#include "review/across_games.h"

#include <QObject>

#include <map>

namespace sf {
QString misdropPattern(std::span<const Review> reviews)
{
    constexpr int fewest = 5;
    std::map<Tetromino, int> pieces;
    std::map<int, int> levels;
    int total = 0;
    int toTheLeft = 0;
    for (const Review& review : reviews)
        for (const Verdict& verdict : review.verdicts)
            if (const Shape meant = verdict.best.piece.cells(); verdict.isExecution()) {
                ++total;
                ++pieces[verdict.played.piece.type];
                ++levels[verdict.level];
                toTheLeft += meant.front().x + meant.back().x < 9 ? 1 : 0;
            }
    if (total < fewest)
        return {};
    const auto commonest = [](const auto& counts) {
        return *std::ranges::max_element(counts, {},
                                         [](const auto& entry) { return entry.second; });
    };
    const auto [piece, ofPiece] = commonest(pieces);
    const auto [level, ofLevel] = commonest(levels);
    const QString side = 2 * toTheLeft >= total ? QObject::tr("left") : QObject::tr("right");
    const QString levelText = levels.size() > 1
                                  ? QObject::tr(", and %1 came on level %2").arg(ofLevel).arg(level)
                                  : QString();
    return QObject::tr("Of %1 misdrops and hangs, %2 were with the %3, %4 were meant for the %5 "
                       "side%6. Practise taking the %3 to the %5.")
        .arg(total)
        .arg(ofPiece)
        .arg(letterOf(piece))
        .arg(std::max(toTheLeft, total - toTheLeft))
        .arg(side, levelText);
}

std::vector<MistakeCost> costliestMistakes(std::span<const Review> reviews)
{
    std::map<QString, MistakeCost> kinds;
    int games = 0;
    for (const Review& review : reviews) {
        double total = 0;
        for (const Verdict& verdict : review.verdicts)
            total += verdict.isMistake() ? verdict.loss : 0;
        games += total > 0 ? 1 : 0;
        for (const Verdict& verdict : review.verdicts)
            if (verdict.isMistake() && total > 0) {
                MistakeCost& cost = kinds[keyOf(verdict)];
                ++cost.count;
                cost.share += verdict.loss / total;
            }
    }
    std::vector<MistakeCost> costs;
    costs.reserve(kinds.size());
    for (const auto& [kind, cost] : kinds)
        costs.push_back({kind, cost.count, cost.share / games});
    std::ranges::stable_sort(costs, std::greater(), &MistakeCost::share);
    return costs;
}
} // namespace sf
