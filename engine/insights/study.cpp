#include "insights/study.h"

#include "insights/occasions.h"
#include "review/kind.h"
#include "rules/classic/cartridge.h"
#include "rules/rules.h"

namespace sf {
namespace {
Study::Standing standingOf(const Timeline& timeline, Discipline discipline)
{
    using enum Study::Standing;
    constexpr int longClip = 100;
    const GameState& last = timeline.lastState();
    if (discipline == Discipline::Race)
        return last.phase == Phase::Won ? Whole : LeftOut;
    const bool beginsLate = discipline == Discipline::Classic &&
                            last.setup.classic.type == GameType::A &&
                            timeline.at(timeline.first()).lines > 0;
    if (!last.ended() || beginsLate)
        return last.tally.locks >= longClip ? Part : LeftOut;
    return isThrown(timeline) || last.tally.locks == 0 ? LeftOut : Whole;
}

void countStints(Study& study, const Timeline& timeline)
{
    int level = timeline.at(timeline.first()).level;
    timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
        if (mark.cleared == 0)
            return;
        const GameState state = timeline.at(mark.frame);
        Stint& stint = study.stints[stintOf(level)];
        stint.lines += mark.cleared;
        stint.linePoints += cartridge::linePoints.at(mark.cleared);
        if (stintOf(state.level) > stintOf(level))
            study.scoresInto[stintOf(state.level) - 1] = state.score;
        level = state.level;
    });
}
} // namespace

Discipline disciplineOf(const Setup& setup)
{
    const Traits traits = traitsOf(setup);
    return traits.dependsOnHand ? Discipline::Classic
           : traits.isMatch     ? Discipline::Match
           : traits.timed       ? Discipline::Race
                                : Discipline::Score;
}

bool isThrown(const Timeline& timeline)
{
    constexpr int fewestPieces = 40;
    const GameState& last = timeline.lastState();
    // On the killscreen a game that was meant seriously can be as short.
    return last.phase == Phase::Over && last.tally.locks < fewestPieces &&
           !traitsOf(last.setup).isMatch && last.level < milestoneLevels[1];
}

Study studyOf(const Timeline& timeline)
{
    constexpr int sprintLines = 40;
    const GameState& last = timeline.lastState();
    const Discipline discipline = disciplineOf(last.setup);
    Study study{.discipline = discipline,
                .standing = standingOf(timeline, discipline),
                .isSprint = last.setup.modern.goal == Goal::Sprint && last.lines >= sprintLines &&
                            last.lines < sprintLines + 4,
                .pieces = last.tally.locks,
                .presses = last.tally.presses,
                .finesseFaults = last.tally.finesseFaults,
                .perfectClears = last.tally.perfectClears};
    study.isComplete = discipline == Discipline::Race || study.standing == Study::Standing::LeftOut;
    if (study.standing == Study::Standing::LeftOut)
        return study;
    if (const Ending::Kind kind = endingOf(timeline, {}, {}).kind; kind != Ending::Kind::Stacking)
        study.ending = kind;
    if (discipline == Discipline::Classic) {
        study.classic = classicFiguresOf(timeline);
        countStints(study, timeline);
    } else if (discipline == Discipline::Match) {
        study.match = matchFiguresOf(timeline);
    } else if (discipline == Discipline::Race) {
        study.occasions = occasionsOfRace(timeline);
    }
    return study;
}

Study studyOf(const Timeline& timeline, const Review& review, const Coach& coach)
{
    Study study = studyOf(timeline);
    if (study.isComplete)
        return study;
    const Ending ending = endingOf(timeline, review, episodesOf(review));
    study.ending = ending.kind;
    study.occasions = occasionsOf(timeline, review, ending, coach);
    study.isComplete = true;
    return study;
}
} // namespace sf
