#include "bots/protocol.h"

#include "core/puzzle.h"
#include "formats/json.h"
#include "formats/position/board_text.h"
#include "formats/recording/setup_json.h"
#include "rules/modern/garbage.h"
#include "rules/modern/scoring.h"
#include "rules/modern/srs.h"
#include "rules/rules.h"

#include <QJsonArray>

namespace sf::tbp {
namespace {
constexpr std::array orientationWords{"north", "east", "south", "west"};
constexpr std::array moveSpinWords{"none", "mini", "full"};
constexpr unsigned wholeBag = (1U << tetrominoCount) - 1;

/// The protocol turns each piece about one of its cells, which is the pivot of the unturned piece.
Shape cellsAround(Point centre, Tetromino type, int turn)
{
    Shape cells = shapeOf(ShapeSet::Srs, type, 0);
    for (Point& cell : cells) {
        for (int quarter = 0; quarter < turn; ++quarter)
            cell = {-cell.y, cell.x};
        cell = cell + centre;
    }
    return inReadingOrder(cells);
}

Tetromino pieceFrom(const QJsonValue& value)
{
    const Tetromino type = parsePiece(value.toString());
    if (type == Tetromino::None)
        fail(QObject::tr("a piece's letter is missing"));
    return type;
}

QJsonArray toJson(const Memory& board)
{
    QJsonArray rows;
    for (int y = srs::rows - 1; y >= 0; --y) {
        QJsonArray row;
        for (int x = 0; x < srs::columns; ++x)
            if (const Cell cell = board[{x, y}]; cell == emptyCell)
                row << QJsonValue();
            else
                row << QString(QChar(cell == garbageCell ? 'G' : cell));
        rows << row;
    }
    return rows;
}
} // namespace

BotView BotView::of(const GameState& state)
{
    BotView view{{.board = state.memory,
                  .hold = state.hold,

                  .level = 1,
                  .backToBack = state.modern.streaks.chain > 0,
                  .combo = state.modern.streaks.combo},
                 state.modern.bag};
    view.position.queue.push_back(state.piece.type);
    std::ranges::copy(state.next, std::back_inserter(view.position.queue));
    return view;
}

BotView BotView::ofStart(const QJsonObject& start)
{
    BotView view{{.board = Memory(srs::boardSize),
                  .hold = parsePiece(start["hold"].toString()),
                  .level = 1,
                  .backToBack = start["back_to_back"].toBool(),
                  .combo = std::clamp(start["combo"].toInt(), 0, maxCombo)}};
    const QJsonArray rows = JsonReader(start).list("board", srs::rows);
    for (int y = 0; y < rows.size(); ++y)
        for (int x = 0; x < srs::columns; ++x)
            if (const QString letter = rows[y][x].toString(); !letter.isEmpty())
                view.position.board[{x, srs::flipped(y)}] =
                    QString("IOTLJSZ").contains(letter[0]) ? letter[0].toLatin1() : garbageCell;
    for (const QJsonValue letter : JsonReader(start).list("queue", maxQueue))
        view.position.queue.push_back(pieceFrom(letter));
    if (start["randomizer"]["type"] == "seven_bag")
        view.bag = 0;
    for (const QJsonValue letter : start["randomizer"]["bag_state"].toArray())
        view.bag = view.bag.value_or(0) | 1U << indexOf(pieceFrom(letter));
    return view;
}

void BotView::addPiece(Tetromino type)
{
    if (std::ssize(position.queue) >= maxQueue)
        fail(QObject::tr("the queue is longer than the limit of %1 pieces").arg(maxQueue));
    position.queue.push_back(type);
    if (bag)
        bag = (*bag == 0 ? wholeBag : *bag) & ~(1U << indexOf(type));
}

void BotView::play(const PlannedPiece& move, Spin spin)
{
    std::vector<Tetromino>& queue = position.queue;
    const bool holds = !queue.empty() && queue[0] != move.type;
    const std::ptrdiff_t used = holds && position.hold == Tetromino::None ? 2 : 1;
    if (std::ssize(queue) < used || (holds && (used == 2 ? queue[1] : position.hold) != move.type))
        fail(QObject::tr("there is no %1 to play").arg(letterOf(move.type)));
    if (holds)
        position.hold = queue[0];
    queue.erase(queue.begin(), queue.begin() + used);
    for (const Point cell : move.cells)
        position.board[cell] = cellOf(move.type);
    Streaks streaks{static_cast<std::uint16_t>(position.combo), position.backToBack};
    scoreLock(streaks, clearRows(position.board, spin), guidelineRules);
    position.combo = std::min<int>(streaks.combo, maxCombo);
    position.backToBack = streaks.chain > 0;
}

int BotView::solidRows() const
{
    for (int y = 0; y < srs::rows; ++y)
        if (position.board.isRowFull(y))
            return srs::rows - y;
    return 0;
}

GameState BotView::state(const Setup& setup) const
{
    const int solid = solidRows();
    Position above = position;
    for (int row = 0; row < solid; ++row)
        for (int x = 0; x < srs::columns; ++x)
            above.board[{x, srs::flipped(row)}] = garbageCell;
    GameState state = startGame(setup, above); // This takes out the full rows.
    if (solid > 0 && !state.ended()) {
        state.piece = srs::spawned(state.piece.type, setup.modern.rules.headroom).moved(0, solid);
        if (solid > srs::rows - srs::hiddenRows || !state.memory.fits(state.piece))
            state.phase = Phase::Over;
    }
    if (!bag)
        return state;
    // A state's bag is the one after its last preview, so later pieces go back in.
    unsigned left = *bag;
    for (auto index = std::ssize(position.queue) - 1; index > maxPreviews; --index)
        left = (left == wholeBag ? 0 : left) | 1U << indexOf(position.queue[index]);
    state.modern.bag = left == wholeBag ? 0 : left;
    state.scriptUsed = 0;
    return state;
}

QJsonObject startMessage(const GameState& state)
{
    QJsonArray queue;
    for (const Tetromino type : BotView::of(state).position.queue)
        queue << lettersOf(type);
    QJsonArray bag;
    for (const Tetromino type : tetrominoes)
        if (state.modern.bag == 0 || (state.modern.bag >> indexOf(type) & 1) != 0)
            bag << lettersOf(type);
    return {{"type", "start"},
            {"board", toJson(state.memory)},
            {"queue", queue},
            {"hold", state.hold == Tetromino::None ? QJsonValue() : lettersOf(state.hold)},
            {"combo", state.modern.streaks.combo},
            {"back_to_back", state.modern.streaks.chain > 0},
            {"randomizer", QJsonObject{{"type", "seven_bag"}, {"bag_state", bag}}}};
}

QJsonObject fullViewOf(const GameState& state, const std::optional<GameState>& opponent)
{
    Setup setup = state.setup;
    setup.seed = 0; // It would give away the pieces and the holes.
    QJsonArray incoming;
    for (const WaitingAttack& attack : state.garbage.waiting)
        if (attack.rows > 0)
            incoming << QJsonArray{attack.rows, attack.due};
    QJsonObject view{{"setup", sf::toJson(setup)},
                     {"frame", state.frame},
                     {"placed", state.tally.locks},
                     {"chain", state.modern.streaks.chain},
                     {"incoming", incoming}};
    if (opponent) {
        QJsonObject other = startMessage(*opponent);
        other[fullViewFeature] = fullViewOf(*opponent, std::nullopt);
        view["opponent"] = other;
    }
    return view;
}

GameState stateInFullView(const QJsonObject& start)
{
    const JsonReader view(start[fullViewFeature]);
    const Setup setup = setupFromJson(view.object("setup"));
    const BotView plain = BotView::ofStart(start);
    if (!traitsOf(setup).hasKicks || plain.position.queue.empty())
        fail(QObject::tr("the position needs the Modern rules and a queue"));
    GameState state = plain.state(setup);
    state.frame = static_cast<Frame>(view.integer("frame", 0, maxFrames));
    state.tally.locks = static_cast<int>(view.integer("placed", 0, maxLines));
    view.readInto(state.modern.streaks.chain, "chain");
    for (const QJsonValue attack : view.list("incoming", 100))
        garbage::Queue(state).add(
            {attack[1].toInt(), static_cast<std::int16_t>(std::clamp(attack[0].toInt(), 0, 255))});
    return state;
}

QJsonObject toJson(const Placement& move)
{
    const Piece piece = move.piece;
    const Point first = piece.cells().front();
    const Point offset = cellsAround({}, piece.type, piece.turn).front();
    return {{"location", QJsonObject{{"type", lettersOf(piece.type)},
                                     {"orientation", orientationWords[piece.turn]},
                                     {"x", first.x - offset.x},
                                     {"y", srs::flipped(first.y - offset.y)}}},
            {"spin", wordFor(move.spin, moveSpinWords)}};
}

PlannedPiece cellsOfMove(const QJsonValue& move)
{
    const JsonReader place(move["location"]);
    const Tetromino type = pieceFrom(move["location"]["type"]);
    const Point centre{static_cast<int>(place.integer("x", 0, srs::columns - 1)),
                       srs::flipped(static_cast<int>(place.integer("y", 0, srs::rows - 1)))};
    const Shape cells =
        cellsAround(centre, type, place.choice<int>("orientation", orientationWords));
    if (!std::ranges::all_of(cells,
                             [](Point cell) { return Memory(srs::boardSize).contains(cell); }))
        fail(QObject::tr("the piece lies outside the board"));
    return {type, cells};
}
} // namespace sf::tbp
