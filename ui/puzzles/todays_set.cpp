#include "puzzles/todays_set.h"

#include "formats/recording/setup_json.h"
#include "rules/presets.h"

namespace sf {
namespace {
struct Day {
    PuzzleSet set{QObject::tr("Today")};
    int secondsLeft = secondsADay;
    int newLeft = newPuzzlesADay;

    void add(const Exercise& exercise)
    {
        set.exercises.push_back(exercise);
        secondsLeft -= practiceOf(exercise).seconds;
    }

    bool takesNew() const { return newLeft > 0 && secondsLeft > 0; }

    void addNew(const Exercise& exercise)
    {
        add(exercise);
        --newLeft;
    }
};

/// The modes played within a month of the latest game, the latest first.
std::vector<Career> currentCareers(Library& library)
{
    constexpr qint64 month = 30LL * 24 * 60 * 60 * 1000;
    constexpr std::size_t mostModes = 3;
    std::vector<Career> careers = library.studies().careers();
    const qint64 latest = careers.empty() ? 0 : careers.front().games.back().started;
    std::erase_if(careers, [&](const Career& career) {
        return career.games.back().started < latest - month;
    });
    careers.resize(std::min(careers.size(), mostModes));
    return careers;
}

void addDue(Day& day, Library& library, QDate today, const std::vector<PuzzleSet>& themes)
{
    constexpr int mostDue = 20;
    for (const StoredPuzzle& due : library.puzzles().due(today, mostDue)) {
        if (day.secondsLeft <= secondsADay / 2)
            return;
        if (due.scene)
            day.add(exerciseOf(library, due));
        for (const PuzzleSet& theme : themes)
            if (const auto found = std::ranges::find(theme.exercises, due.name, &Exercise::name);
                found != theme.exercises.end())
                day.add(*found);
    }
}

/// Each weakness gets half of the time that the costlier ones have left.
void addDrills(Day& day, Library& library, QDate today, const Career& played)
{
    const Career career = library.studies().withOccasions(played);
    for (const Insight& insight : portraitOf(career).weaknesses) {
        const auto practised =
            std::ranges::find(career.practised, insight.weakness.habit->key, &Practised::habit);
        if (practised != career.practised.end() &&
            QDateTime::fromMSecsSinceEpoch(practised->last).date() == today)
            day.secondsLeft /= 2;
        else
            for (const Exercise& exercise :
                 drillOf(library, career.mode, insight.weakness, day.secondsLeft / 2).exercises)
                day.add(exercise);
    }
}

/// By grade, with the themes taking turns. Only a newcomer gets the course, and gets it first.
void addShipped(Day& day, const std::vector<PuzzleSet>& themes, const QStringList& rules,
                bool isNewcomer)
{
    std::multimap<std::pair<int, int>, const Exercise*> ranked;
    for (const PuzzleSet& theme : std::span(themes).subspan(isNewcomer ? 0 : 1)) {
        std::array<int, Puzzle::hardestGrade + 1> turns{};
        for (const Exercise& exercise : theme.exercises)
            if (const int grade = &theme == themes.data() ? 0 : exercise.scene.puzzle->grade;
                rules.contains(wordFor(exercise.scene.setup.rules)))
                ranked.emplace(std::pair(grade, turns[grade]++), &exercise);
    }
    for (const auto& [rank, exercise] : ranked)
        if (exercise->schedule.isNew() && day.takesNew())
            day.addNew(*exercise);
}

bool isNewcomer(Library& library, const std::vector<Career>& careers)
{
    if (careers.empty())
        return true;
    const std::optional<Review> latest =
        library.reviews().find(library.digestOfGame(careers.front().games.back().id));
    return latest && latest->isBeginners();
}
} // namespace

PuzzleSet todaysPuzzles(Library* library, QDate today, Rules rules)
{
    const std::vector<PuzzleSet> themes = shippedPuzzles(library);
    const std::vector<Career> careers =
        library != nullptr ? currentCareers(*library) : std::vector<Career>();
    QStringList played;
    for (const Career& career : careers)
        played << career.rules;
    if (played.isEmpty())
        played << wordFor(rules);
    // Casual has no puzzles of its own, and is most like the rules of the first game.
    if (std::ranges::none_of(themes.front().exercises, [&](const Exercise& basic) {
            return played.contains(wordFor(basic.scene.setup.rules));
        }))
        played << wordFor(commonModes().front().setup.rules);
    Day day;
    if (library != nullptr) {
        day.newLeft -= library->puzzles().begunOn(today);
        addDue(day, *library, today, themes);
        for (const Career& career : careers)
            addDrills(day, *library, today, career);
        for (const StoredPuzzle& own : library->puzzles().untried(10 * newPuzzlesADay))
            if (day.takesNew() && own.scene &&
                (careers.empty() || played.contains(wordFor(own.scene->setup.rules))))
                day.addNew(exerciseOf(*library, own));
    }
    addShipped(day, themes, played, library == nullptr || isNewcomer(*library, careers));
    return day.set;
}
} // namespace sf
