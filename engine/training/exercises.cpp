#include "training/exercises.h"

#include "review/race.h"
#include "rules/modern/finesse.h"
#include "rules/options.h"
#include "rules/rules.h"
#include "training/practices.h"

namespace sf::exercises {
namespace {
/// The pieces before a moment, as they were played.
struct LeadIn {
    Scene scene; ///< Its puzzle's answer has them.
    Layout layout;

    /// With the piece of the moment too.
    Scene endingWith(Puzzle::Aim aim, Piece piece) const
    {
        Scene whole = scene;
        whole.puzzle->aim = aim;
        whole.puzzle->answer.push_back(layout.planned(piece));
        whole.puzzle->pieces = static_cast<int>(whole.puzzle->answer.size());
        return whole;
    }
};

Scene sceneAt(const Timeline& timeline, Frame spawn)
{
    constexpr int piecesToCome = 6;
    const GameState state = stateOfChoice(timeline, spawn);
    Scene scene{.setup = forPosition(state.setup, state.level),
                .position = positionOf(state),
                .puzzle = Puzzle()};
    std::ranges::copy(piecesAfter(timeline, spawn, piecesToCome),
                      std::back_inserter(scene.position.queue));
    scene.position.backToBack = state.modern.streaks.chain > 0;
    scene.position = fitted(scene.position, scene.setup);
    return scene;
}

/// It is shorter where garbage rose on the way, or the game does not go back so far.
LeadIn leadInTo(const Timeline& timeline, Frame spawn, std::ptrdiff_t mostPieces)
{
    const std::vector<Move> moves = movesOf(timeline);
    const auto end = std::ranges::lower_bound(moves, spawn, {}, &Move::spawn);
    for (auto first = end - std::min(mostPieces, end - moves.begin());; ++first) {
        const Scene scene = sceneAt(timeline, first == end ? spawn : first->spawn);
        LeadIn lead{scene, Layout(scene.position.board)};
        for (const Move move : std::span(first, end)) {
            const Piece piece = timeline.at(move.lock).piece;
            lead.scene.puzzle->answer.push_back(lead.layout.planned(piece));
            lead.layout.place(piece);
        }
        if (first == end ||
            differingCells(lead.layout.board(), stateOfChoice(timeline, spawn).memory).empty())
            return lead;
    }
}

QString titleAt(const Timeline& timeline, Frame spawn)
{
    return QObject::tr("Piece %1").arg(timeline.at(spawn).tally.pieces);
}
} // namespace

std::optional<Exercise> puzzle(const Timeline& timeline, Frame spawn, const Coach& /*coach*/)
{
    // A position has neither waiting garbage nor an opponent.
    if (traitsOf(timeline.setup()).isMatch)
        return retryOf(timeline, spawn);
    Exercise exercise{sceneAt(timeline, spawn)};
    exercise.scene.title = titleAt(timeline, spawn);
    return exercise;
}

std::optional<Exercise> adjustment(const Timeline& timeline, Frame spawn, const Coach& coach)
{
    // It starts a piece earlier, or the next piece could be read during the countdown.
    const LeadIn lead = leadInTo(timeline, spawn, 1);
    const std::size_t before = lead.scene.puzzle->answer.size();
    GameState state = stateOfChoice(timeline, spawn);
    if (lead.scene.position.queue.size() <= before)
        return std::nullopt;
    std::array order = tetrominoes;
    Random random{static_cast<std::uint64_t>(spawn)};
    shuffleBy(order, [&](int bound) { return random.below(bound); });
    std::iter_swap(order.begin(), std::ranges::find(order, state.next[0]));
    Exercise exercise;
    for (const Tetromino next : order) {
        state.next[0] = next;
        const std::optional<Placement> best = coach.advise(state).choice();
        if (!best)
            return std::nullopt;
        Scene& board =
            exercise.boards.emplace_back(lead.endingWith(Puzzle::Aim::Best, best->piece));
        board.position.queue[before] = next;
        board.title = before > 0 ? QObject::tr("Put the first piece on its outline, and the second "
                                               "where the next box needs it")
                                 : titleAt(timeline, spawn);
    }
    exercise.scene = exercise.boards.front();
    return exercise;
}

std::optional<Exercise> execution(const Timeline& timeline, Frame spawn, const Coach& coach)
{
    const std::optional<Placement> best =
        coach.advise(stateOfChoice(timeline, spawn), {.opponent = opponentAt(timeline, spawn)})
            .choice();
    if (!best)
        return std::nullopt;
    Exercise exercise{leadInTo(timeline, spawn, 2).endingWith(Puzzle::Aim::Build, best->piece)};
    exercise.scene.title = titleAt(timeline, spawn);
    return exercise;
}

std::optional<Exercise> survival(const Timeline& timeline, Frame spawn, const Coach& /*coach*/)
{
    return timeline.opponent() != nullptr ? std::optional(retryOf(timeline, spawn)) : std::nullopt;
}

std::optional<Exercise> finesse(const Timeline& timeline, Frame spawn, const Coach& /*coach*/)
{
    const std::vector<Move> moves = movesOf(timeline);
    const auto move = std::ranges::lower_bound(moves, spawn, {}, &Move::spawn);
    if (move == moves.end())
        return std::nullopt;
    const GameState state = timeline.at(move->lock);
    Scene scene{.setup = forPosition(state.setup, 1),
                .position = {.board = state.memory, .current = state.piece.type, .level = 1}};
    scene.setup.modern.goal = Goal::Sandbox;
    scene.position.board.clear();
    Piece piece = state.piece;
    piece.y += state.memory.rows() - 1 - std::ranges::max(piece.cells(), {}, &Point::y).y;
    scene.puzzle = {.aim = Puzzle::Aim::Build,
                    .answer = {Layout(scene.position.board).planned(piece)}};
    scene.title =
        QObject::tr("%1: %2").arg(routeText(piece), pressesText(sf::finesse::shortestWay(piece)));
    return Exercise{scene};
}
} // namespace sf::exercises
