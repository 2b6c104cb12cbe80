#include "insights/habits.h"

#include "review/race.h"

#include <QObject>

namespace sf {
namespace {
template <typename... Facts>
auto all(Facts... facts)
{
    return [=](const Occasion& occasion) { return (occasion.has(facts) && ...); };
}

Habit hard(Habit habit)
{
    habit.isHard = true;
    return habit;
}

/// Its fault is set against all the player's other errors.
Habit special(Habit habit)
{
    habit.faultElsewhere = Fact::WrongPlace;
    return habit;
}

/// One habit for each piece. The key and the texts have a place for its letter.
void addForEachPiece(std::vector<Habit>& habits, const Habit& pattern)
{
    for (const Tetromino type : tetrominoes) {
        Habit& habit = habits.emplace_back(pattern);
        const QString letter(letterOf(type));
        habit.key = pattern.key.arg(letter.toLower());
        habit.title = pattern.title.arg(letter);
        habit.situation = QObject::tr("With the %1").arg(letter);
        habit.isChance = [type](const Occasion& occasion) { return occasion.piece.type == type; };
    }
}

std::vector<Habit> commonHabits()
{
    using enum Fact;
    constexpr Remedy hands = Remedy::Execution;
    std::vector habits{
        hard({"left-wall", QObject::tr("Pieces do not reach the left wall"),
              QObject::tr("On the way to the left wall"), all(LeftWall), Slipped, hands}),
        hard({"right-wall", QObject::tr("Pieces do not reach the right wall"),
              QObject::tr("On the way to the right wall"), all(RightWall), Slipped, hands}),
        Habit{"left-wall-high",
              QObject::tr("Pieces do not reach the left wall over 8 rows or more"),
              QObject::tr("On the way to the left wall over 8 rows or more"),
              all(LeftWall, HighStack), Slipped, hands},
        Habit{"right-wall-high",
              QObject::tr("Pieces do not reach the right wall over 8 rows or more"),
              QObject::tr("On the way to the right wall over 8 rows or more"),
              all(RightWall, HighStack), Slipped, hands},
        Habit{"misdrops-high", QObject::tr("You misdrop when the stack is high"),
              QObject::tr("On 12 rows or more"), all(VeryHighStack), Slipped, hands},
        hard({"high-stack", QObject::tr("You choose worse when the stack is high"),
              QObject::tr("On 12 rows or more"), all(VeryHighStack)}),
        hard({"tucks", QObject::tr("You pass up tucks and spins"),
              QObject::tr("Where a tuck or a spin was best"), all(Tuck)}),
        hard({"digging", QObject::tr("Your digs go wrong"), QObject::tr("With a hole in the stack"),
              all(Digging)}),
        hard({"cramped", QObject::tr("You make holes when a piece hardly fits"),
              QObject::tr("When the piece had one clean place or none"), all(Cramped), Hole})};
    addForEachPiece(habits, {.key = "misdrops-%1",
                             .title = QObject::tr("You misdrop the %1"),
                             .fault = Slipped,
                             .remedy = hands});
    addForEachPiece(
        habits, {.key = "stacking-%1", .title = QObject::tr("You put the %1 in the wrong place")});
    return habits;
}

std::vector<Habit> classicHabits()
{
    using enum Fact;
    constexpr Remedy hands = Remedy::Execution;
    std::vector habits = commonHabits();
    habits.insert(
        habits.end(),
        {hard({"misdrops-19", QObject::tr("You misdrop from level 19"),
               QObject::tr("From level 19"), all(Fast), Slipped, hands}),
         Habit{"misdrops-29", QObject::tr("You misdrop from level 29"),
               QObject::tr("From level 29"), all(Killscreen), Slipped, hands},
         Habit{"left-wall-19",
               QObject::tr("From level 19, pieces do not reach the left wall over 8 rows or more"),
               QObject::tr("From level 19, on the way to the left wall over 8 rows or more"),
               all(Fast, LeftWall, HighStack), Slipped, hands},
         Habit{"right-wall-19",
               QObject::tr("From level 19, pieces do not reach the right wall over 8 rows or more"),
               QObject::tr("From level 19, on the way to the right wall over 8 rows or more"),
               all(Fast, RightWall, HighStack), Slipped, hands},
         Habit{"stacking-19", QObject::tr("You choose worse from level 19"),
               QObject::tr("From level 19"), all(Fast)},
         hard({"adjustments", QObject::tr("You do not adjust to the next piece"),
               QObject::tr("When the next piece called for another place"), all(AdjustmentDue),
               WrongPlace, Remedy::Adjustment}),
         special({"burn-before-i", QObject::tr("You burn with an I in the next box"),
                  QObject::tr("With an I next, and no need to burn"), all(CouldBurnBeforeI),
                  Burned}),
         hard({"droughts", QObject::tr("You lose your way in a drought"),
               QObject::tr("In a drought"), all(Drought)}),
         Habit{"waiting", QObject::tr("You stack badly while you wait for the I"),
               QObject::tr("While you were ready for a tetris"), all(ReadyForTetris)}});
    return habits;
}

std::vector<Habit> matchHabits()
{
    using enum Fact;
    std::vector habits = commonHabits();
    habits.insert(
        habits.end(),
        {special({"cancelling", QObject::tr("You take garbage that you could cancel"),
                  QObject::tr("With garbage waiting and an attack at hand"), all(CouldCancel),
                  ClearedLess}),
         special({"downstacking", QObject::tr("You pass up garbage that you could clear"),
                  QObject::tr("When clearing garbage was best"), all(CouldDig), ClearedLess}),
         special({"covered-garbage", QObject::tr("You cover the garbage hole"),
                  QObject::tr("When there was no need to build over the garbage hole"),
                  all(CouldKeepShaftOpen), CoveredShaft}),
         special({"wasted-t", QObject::tr("You waste T pieces"),
                  QObject::tr("With a T that was worth spinning or holding"), all(TWorthKeeping),
                  SpentPiece}),
         special({"wasted-i", QObject::tr("You waste I pieces"),
                  QObject::tr("With an I that was worth a tetris or holding"), all(IWorthKeeping),
                  SpentPiece}),
         hard({"t-spins", QObject::tr("You pass up T-spins"), QObject::tr("With a T-spin at hand"),
               all(TSpinAtHand)}),
         hard({"opener", QObject::tr("Your openers go wrong"), QObject::tr("In the first two bags"),
               all(Opener)}),
         Habit{"spikes", QObject::tr("You lose rounds to spikes"),
               QObject::tr("Of the rounds that you lost"), all(Lost), Spike, Remedy::Survival,
               Round},
         Habit{"cheese", QObject::tr("You lose rounds to cheese"),
               QObject::tr("Of the rounds that you lost"), all(Lost), Cheese, Remedy::Survival,
               Round}});
    return habits;
}

Habit finesseHabit(const QString& key, const QString& title, const QString& situation,
                   const std::function<bool(const Occasion&)>& isChance)
{
    return {key, title, situation, isChance, Fact::NeedlessKeys, Remedy::Finesse, Fact::KeysKnown};
}

void addRoutes(std::vector<Habit>& habits)
{
    constexpr int columns = 10;
    for (const Tetromino type : tetrominoes)
        for (int turn = 0; turn < boxOf(ShapeSet::Cartridge, type).turns; ++turn)
            for (int x = -2; x < columns + 2; ++x) {
                const FinesseFault way{.piece = Piece::at(type, ShapeSet::Srs, turn, {x, 5})};
                if (std::ranges::any_of(way.piece.cells(),
                                        [](Point cell) { return cell.x < 0 || cell.x >= columns; }))
                    continue;
                habits.push_back(finesseHabit(
                    QString("finesse-%1-%2-%3")
                        .arg(QString(letterOf(type)).toLower())
                        .arg(turn)
                        .arg(way.column() + 1),
                    QObject::tr("%1 takes you too many keys").arg(routeText(way.piece)),
                    QObject::tr("On that route"), [route = way.route()](const Occasion& occasion) {
                        return FinesseFault{.piece = occasion.piece}.route() == route;
                    }));
            }
}

std::vector<Habit> raceHabits()
{
    using enum Fact;
    const auto turned = [](int turn) {
        return [turn](const Occasion& occasion) { return occasion.piece.turn == turn; };
    };
    std::vector habits{
        hard(finesseHabit("finesse-left-wall", QObject::tr("The left wall takes you too many keys"),
                          QObject::tr("On the way to the left wall"), all(LeftWall))),
        hard(finesseHabit("finesse-right-wall",
                          QObject::tr("The right wall takes you too many keys"),
                          QObject::tr("On the way to the right wall"), all(RightWall))),
        finesseHabit("finesse-rotate-left",
                     QObject::tr("Pieces that turn left take you too many keys"),
                     QObject::tr("With a piece turned to the left"), turned(3)),
        finesseHabit("finesse-rotate-right",
                     QObject::tr("Pieces that turn right take you too many keys"),
                     QObject::tr("With a piece turned to the right"), turned(1)),
        finesseHabit("finesse-upside-down",
                     QObject::tr("Pieces that land upside down take you too many keys"),
                     QObject::tr("With a piece upside down"), turned(2)),
        hard({"pauses-cramped", QObject::tr("You stop when a piece hardly fits"),
              QObject::tr("When the piece had one clean place or none"), all(Cramped), Pause}),
        Habit{"pauses-holes", QObject::tr("You stop when there is a hole"),
              QObject::tr("With a hole in the stack"), all(Digging), Pause},
        Habit{"pauses-hold", QObject::tr("You stop before you hold"), QObject::tr("With a hold"),
              all(Held), Pause},
        Habit{"pauses-soft-drop", QObject::tr("Soft drops hold you up"),
              QObject::tr("With a tuck or a spin"), all(Tuck), Pause}};
    addForEachPiece(
        habits, finesseHabit("finesse-%1", QObject::tr("The %1 takes you too many keys"), {}, {}));
    addForEachPiece(habits, {.key = "pauses-%1",
                             .title = QObject::tr("You stop to think with the %1"),
                             .fault = Pause});
    addRoutes(habits);
    return habits;
}
} // namespace

const std::vector<Habit>& habitsOf(Discipline discipline)
{
    static const std::array tables{classicHabits(), matchHabits(), raceHabits(), commonHabits()};
    return tables.at(static_cast<int>(discipline));
}

const Habit* habitNamed(Discipline discipline, const QString& key)
{
    const std::vector<Habit>& habits = habitsOf(discipline);
    const auto found = std::ranges::find(habits, key, &Habit::key);
    return found != habits.end() ? &*found : nullptr;
}

QString faultText(Fact fault)
{
    using enum Fact;
    static const std::map<Fact, const char*> texts{
        {WrongPlace, QT_TR_NOOP("pieces went to a worse place")},
        {Slipped, QT_TR_NOOP("pieces fell short or were misdropped")},
        {Burned, QT_TR_NOOP("pieces burned lines")},
        {Hole, QT_TR_NOOP("pieces made a needless hole")},
        {SpentPiece, QT_TR_NOOP("were dropped on the stack")},
        {ClearedLess, QT_TR_NOOP("pieces passed that up")},
        {CoveredShaft, QT_TR_NOOP("pieces did")},
        {NeedlessKeys, QT_TR_NOOP("pieces took needless keys")},
        {Pause, QT_TR_NOOP("pieces took over twice your usual time")},
        {Spike, QT_TR_NOOP("ended in a spike")},
        {Cheese, QT_TR_NOOP("ended under cheese")}};
    return QObject::tr(texts.at(fault));
}
} // namespace sf
