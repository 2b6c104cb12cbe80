#include "storage/summary_columns.h"

namespace sf {
namespace {
template <typename Value>
QVariant orNull(const std::optional<Value>& value)
{
    return value ? QVariant(*value) : QVariant();
}

/// Reads a row's columns from left to right.
class Columns {
public:
    explicit Columns(const QSqlQuery& query) : m_query(query) {}

    template <typename... Values>
    void readInto(Values&... values)
    {
        (read(values), ...);
    }

private:
    template <typename Value>
    void read(Value& target)
    {
        target = m_query.value(m_next++).value<Value>();
    }

    template <typename Value>
    void read(std::optional<Value>& target)
    {
        if (const QVariant value = m_query.value(m_next++); !value.isNull())
            target = value.value<Value>();
    }

    void read(GameEnd& target)
    {
        const QString word = m_query.value(m_next++).toString();
        target = static_cast<GameEnd>(
            (std::ranges::find(gameEndWords, word) - gameEndWords.begin()) % gameEndWords.size());
    }

    const QSqlQuery& m_query;
    int m_next = 0;
};
} // namespace

const char* const summaryColumns =
    "rules, mode, first_frame, last_frame, seconds, pieces, score, lines, level, ending, practice, "
    "timed, source, placements, start_level, seed, typed_seed, aborted, tetris_rate, "
    "transition_score, finesse_faults, doubtful, attack, garbage_cleared, longest_chain, "
    "match_key, round";

QVariantList valuesOf(const Summary& s)
{
    QVariantList values{s.rules, s.mode, s.firstFrame, s.lastFrame, s.seconds, s.pieces, s.score};
    values << s.lines << s.level << gameEndWords.at(static_cast<int>(s.end)) << s.practice
           << s.timed << s.source << orNull(s.placements) << orNull(s.startLevel) << s.seed
           << s.typedSeed << s.aborted << orNull(s.tetrisRate) << orNull(s.transitionScore)
           << orNull(s.finesseFaults) << s.doubtful;
    for (const auto figure :
         {&FightFigures::attack, &FightFigures::garbageCleared, &FightFigures::longestChain})
        values << (s.fight ? QVariant((*s.fight).*figure) : QVariant());
    return values << (s.match.isEmpty() ? QVariant() : s.match) << s.round;
}

QString selectEntries()
{
    return QString("SELECT id, started, accuracy, execution_errors, played_by, file, %1, "
                   "fingerprint IS NOT NULL, %2 "
                   "FROM games LEFT JOIN reviews USING (digest) ")
        .arg(isOwnGame, summaryColumns);
}

LibraryEntry entryFrom(const QSqlQuery& query)
{
    LibraryEntry entry;
    Summary& s = entry.summary;
    std::optional<int> attack;
    FightFigures fight;
    Columns(query).readInto(
        entry.id, entry.started, entry.accuracy, entry.executionErrors, entry.player, entry.file,
        entry.isOwn, s.observed, s.rules, s.mode, s.firstFrame, s.lastFrame, s.seconds, s.pieces,
        s.score, s.lines, s.level, s.end, s.practice, s.timed, s.source, s.placements, s.startLevel,
        s.seed, s.typedSeed, s.aborted, s.tetrisRate, s.transitionScore, s.finesseFaults,
        s.doubtful, attack, fight.garbageCleared, fight.longestChain, s.match, s.round);
    if (attack)
        s.fight = {s.end == GameEnd::Won ? 1 : 0, s.lastFrame,
                   s.placements.value_or(0),      *attack,
                   fight.garbageCleared,          fight.longestChain};
    return entry;
}
} // namespace sf
