#include "library/library_model.h"

#include "formats/time_text.h"
#include "theme/texts.h"
#include "theme/theme.h"

#include <QFileInfo>
#include <QFont>

namespace sf {
namespace {
/// Nothing where the figure means nothing for that kind of game.
std::optional<double> figureOf(LibraryModel::Column column, const LibraryEntry& entry)
{
    const Summary& game = entry.summary;
    const auto when = [](bool applies, auto value) {
        return applies ? std::optional(static_cast<double>(value)) : std::nullopt;
    };
    if (game.isTryFromImport())
        return std::nullopt; // Its figures are mostly the imported game's.
    const bool scores = !game.timed && !game.fight;
    switch (column) {
    case LibraryModel::StartLevel:
        return when(scores && game.startLevel, game.startLevel.value_or(0));
    case LibraryModel::Score:
        return when(scores, game.score);
    case LibraryModel::Lines:
        return when(scores, game.lines);
    case LibraryModel::Level:
        return when(scores, game.level);
    case LibraryModel::TetrisRate:
        return scores && !game.finesseFaults ? game.tetrisRate : std::nullopt;
    case LibraryModel::AttackPerMinute:
        return when(game.fight.has_value(), game.fight.value_or(FightFigures()).attackPerMinute());
    case LibraryModel::PiecesPerSecond:
        return game.fight ? game.fight->piecesPerSecond()
                          : when(game.finesseFaults && game.seconds > 0,
                                 game.placements.value_or(0) / game.seconds);
    case LibraryModel::FinesseFaults:
        return when(game.timed && game.finesseFaults, game.finesseFaults.value_or(0));
    case LibraryModel::Accuracy:
        return entry.accuracy;
    default:
        return game.seconds;
    }
}

bool isFigure(int column)
{
    return column >= LibraryModel::StartLevel && column <= LibraryModel::Length;
}

bool comesBefore(LibraryModel::Column column, const LibraryEntry& left, const LibraryEntry& right)
{
    const Summary& a = left.summary;
    const Summary& b = right.summary;
    switch (column) {
    case LibraryModel::Started:
        return left.started < right.started;
    case LibraryModel::GameMode:
        return a.mode < b.mode;
    case LibraryModel::Seed:
        return a.seed < b.seed;
    case LibraryModel::Result:
        return std::tie(a.practice, a.end) < std::tie(b.practice, b.end);
    case LibraryModel::Source:
        return std::tie(left.file, a.source) < std::tie(right.file, b.source);
    case LibraryModel::PlayedBy:
        return left.player < right.player;
    default:
        return figureOf(column, left) < figureOf(column, right);
    }
}

QString figureText(int column, double value)
{
    return column == LibraryModel::Length            ? formatTime(value)
           : column == LibraryModel::PiecesPerSecond ? QString::number(value, 'f', 2)
           : column == LibraryModel::TetrisRate || column == LibraryModel::Accuracy
               ? formatPercent(value / 100)
               : formatCount(qRound64(value));
}

QString outcomeText(const ListedEntry& entry)
{
    const Summary& game = entry.summary;
    if (!game.match.isEmpty() && game.fight && !game.aborted)
        return (game.fight->wins > entry.roundsLost   ? LibraryModel::tr("won %1 : %2")
                : game.fight->wins < entry.roundsLost ? LibraryModel::tr("lost %1 : %2")
                                                      : QString("%1 : %2"))
            .arg(game.fight->wins)
            .arg(entry.roundsLost);
    const QString end = !game.finished()           ? LibraryModel::tr("unfinished")
                        : game.end == GameEnd::Won ? LibraryModel::tr("won")
                                                   : LibraryModel::tr("game over");
    if (game.doubtful)
        return LibraryModel::tr("does not replay");
    if (game.practice && game.source.isEmpty())
        return LibraryModel::tr("%1, practice").arg(end);
    return game.typedSeed && game.source.isEmpty() ? LibraryModel::tr("%1, typed seed").arg(end)
                                                   : end;
}

QVariant alignmentOf(int column)
{
    if (column == LibraryModel::Result)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));

    return QVariant::fromValue((isFigure(column) ? Qt::AlignRight : Qt::AlignLeft) |
                               Qt::AlignVCenter);
}
} // namespace

void LibraryModel::setEntries(std::span<const LibraryEntry> entries)
{
    beginResetModel();
    m_entries = withMatchesJoined(entries);
    select();
    endResetModel();
}

void LibraryModel::setFilter(const Filter& filter)
{
    beginResetModel();
    m_filter = filter;
    select();
    endResetModel();
}

void LibraryModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(column);
    m_order = order;
    setFilter(m_filter);
}

bool LibraryModel::passes(const Summary& game) const
{
    const std::array ofKind{true,
                            game.counts(),
                            game.practice && game.source.isEmpty(),
                            !game.finished(),
                            !game.source.isEmpty(),
                            true};
    return ofKind[static_cast<int>(m_filter.kind)] &&
           game.aborted == (m_filter.kind == Kind::Aborted) &&
           (m_filter.mode.isEmpty() || m_filter.mode == game.mode);
}

void LibraryModel::select()
{
    std::vector<const ListedEntry*> shown;
    m_used = {};
    for (const ListedEntry& entry : m_entries)
        if (passes(entry.summary)) {
            shown.push_back(&entry);
            for (int column = 0; column < ColumnCount; ++column)
                m_used[column] = m_used[column] || !isFigure(column) ||
                                 figureOf(static_cast<Column>(column), entry);
        }
    const auto inOrder = [this](const LibraryEntry* a, const LibraryEntry* b) {
        return m_order == Qt::AscendingOrder ? comesBefore(m_sortColumn, *a, *b)
                                             : comesBefore(m_sortColumn, *b, *a);
    };
    if (!std::ranges::is_sorted(shown, inOrder))
        std::ranges::stable_sort(shown, inOrder);
    addRows(shown);
}

void LibraryModel::addRows(std::span<const ListedEntry* const> shown)
{
    m_rows.clear();
    m_gameCount = static_cast<int>(shown.size());
    std::size_t heading = 0;
    // Asking for the local date of every game would take most of the time.
    qint64 dayStart = 0;
    qint64 dayEnd = 0;
    for (const ListedEntry* entry : shown) {
        if (m_sortColumn == Started && (entry->started < dayStart || entry->started >= dayEnd)) {
            const QDate day = QDateTime::fromMSecsSinceEpoch(entry->started).date();
            dayStart = day.startOfDay().toMSecsSinceEpoch();
            dayEnd = day.addDays(1).startOfDay().toMSecsSinceEpoch();
            heading = m_rows.size();
            m_rows.push_back({entry});
        }
        if (m_sortColumn == Started)
            ++m_rows[heading].gamesOfDay;
        m_rows.push_back({entry});
    }
}

QStringList LibraryModel::modes() const
{
    QStringList modes;
    for (const LibraryEntry& entry : m_entries)
        if (!modes.contains(entry.summary.mode))
            modes << entry.summary.mode;
    modes.sort();
    return modes;
}

std::vector<LibraryEntry> LibraryModel::countedGames(const Summary& game) const
{
    std::vector<LibraryEntry> games;
    games.reserve(m_entries.size());
    std::ranges::copy_if(m_entries, std::back_inserter(games), [&](const LibraryEntry& entry) {
        return entry.summary.mode == game.mode && entry.summary.startLevel == game.startLevel &&
               entry.summary.counts() && entry.isOwn;
    });
    return games;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::FontRole && isHeading(index.row()))
        return uiFont(13, QFont::Bold);
    if (role != Qt::DisplayRole)
        return {};
    const ListedEntry& entry = entryAt(index.row());
    const QDateTime started = QDateTime::fromMSecsSinceEpoch(entry.started);
    if (const int games = m_rows[index.row()].gamesOfDay; games > 0)
        return index.column() == Started    ? started.toString("ddd d MMM yyyy")
               : index.column() == GameMode ? gamesText(games)
                                            : QString();
    switch (index.column()) {
    case Started:
        return started.toString(m_sortColumn == Started ? "    HH:mm" : "yyyy-MM-dd HH:mm");
    case GameMode:
        return entry.summary.mode;
    case Seed:
        return entry.summary.seed.toUpper();
    case Result:
        return outcomeText(entry);
    case PlayedBy:
        return !entry.opponent.isEmpty() ? tr("%1 against %2").arg(entry.player, entry.opponent)
               : entry.player.isEmpty()  ? tr("You")
                                         : entry.player;
    case Source:
        return entry.file.isEmpty() ? entry.summary.source : QFileInfo(entry.file).fileName();
    default:
        break;
    }
    const std::optional<double> figure = figureOf(static_cast<Column>(index.column()), entry);
    return figure ? figureText(index.column(), *figure) : QVariant();
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const
{
    return index.isValid() && isHeading(index.row()) ? Qt::ItemIsEnabled
                                                     : QAbstractTableModel::flags(index);
}

QVariant LibraryModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole && (section == StartLevel || section == TetrisRate))
        return section == StartLevel ? tr("The start level") : tr("The tetris rate");
    return role == Qt::DisplayRole
               ? QStringList{tr("Started"), tr("Mode"),   tr("From"),     tr("Score"),
                             tr("Lines"),   tr("Level"),  tr("Tetrises"), tr("APM"),
                             tr("PPS"),     tr("Faults"), tr("Accuracy"), tr("Length"),
                             tr("Result"),  tr("Player"), tr("Source"),   tr("Seed")}
                     .value(section)
               : QVariant();
}
} // namespace sf
