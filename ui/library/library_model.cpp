#include "library/library_model.h"

#include "formats/time_text.h"
#include "theme/texts.h"

#include <QFileInfo>

namespace sf {
namespace {
bool comesBefore(LibraryModel::Column column, const LibraryEntry& left, const LibraryEntry& right)
{
    const Summary& a = left.summary;
    const Summary& b = right.summary;
    switch (column) {
    case LibraryModel::GameMode:
        return a.mode < b.mode;
    case LibraryModel::StartLevel:
        return a.startLevel < b.startLevel;
    case LibraryModel::TetrisRate:
        return a.tetrisRate < b.tetrisRate;
    case LibraryModel::Accuracy:
        return left.accuracy < right.accuracy;
    case LibraryModel::Seed:
        return a.seed < b.seed;
    case LibraryModel::Score:
        return a.score < b.score;
    case LibraryModel::Lines:
        return a.lines < b.lines;
    case LibraryModel::Level:
        return a.level < b.level;
    case LibraryModel::Length:
        return a.seconds < b.seconds;
    case LibraryModel::Result:
        return std::tie(a.practice, a.end) < std::tie(b.practice, b.end);
    case LibraryModel::Source:
        return std::tie(left.file, a.source) < std::tie(right.file, b.source);
    case LibraryModel::PlayedBy:
        return left.player < right.player;
    default:
        return left.started < right.started;
    }
}

QString percentText(std::optional<double> share)
{
    return share ? QString::number(qRound(*share)) + '%' : QString();
}

QVariant alignmentOf(int column)
{
    if (column == LibraryModel::Result)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
    const bool isNumber = column >= LibraryModel::StartLevel && column <= LibraryModel::Length;
    return QVariant::fromValue((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}
} // namespace

void LibraryModel::setEntries(std::vector<LibraryEntry> entries)
{
    beginResetModel();
    m_entries = std::move(entries);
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
    m_shown.clear();
    for (const LibraryEntry& entry : m_entries)
        if (passes(entry.summary))
            m_shown.push_back(&entry);
    const auto inOrder = [this](const LibraryEntry* a, const LibraryEntry* b) {
        return m_order == Qt::AscendingOrder ? comesBefore(m_sortColumn, *a, *b)
                                             : comesBefore(m_sortColumn, *b, *a);
    };
    if (!std::ranges::is_sorted(m_shown, inOrder))
        std::ranges::stable_sort(m_shown, inOrder);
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
    if (role != Qt::DisplayRole)
        return {};
    const LibraryEntry& entry = entryAt(index.row());
    const Summary& game = entry.summary;
    if (game.isTryFromImport() && index.column() >= StartLevel && index.column() <= Length)
        return {}; // These figures are mostly the imported game's.
    switch (index.column()) {
    case Started:
        return QDateTime::fromMSecsSinceEpoch(entry.started).toString("yyyy-MM-dd HH:mm");
    case GameMode:
        return game.mode;
    case StartLevel:
        return game.startLevel ? QVariant(*game.startLevel) : QVariant();
    case TetrisRate:
        return percentText(game.tetrisRate);
    case Accuracy:
        return percentText(entry.accuracy);
    case Seed:
        return game.seed.toUpper();
    case Score:
        return formatCount(game.score);
    case Lines:
        return game.lines;
    case Level:
        return game.level;
    case Length:
        return formatTime(game.seconds);
    case PlayedBy:
        return entry.player.isEmpty() ? tr("You") : entry.player;
    case Source:
        return entry.file.isEmpty() ? game.source : QFileInfo(entry.file).fileName();
    default:
        break;
    }
    const QString end = !game.finished()           ? tr("unfinished")
                        : game.end == GameEnd::Won ? tr("won")
                                                   : tr("game over");
    if (game.doubtful)
        return tr("does not replay");
    if (game.practice && game.source.isEmpty())
        return tr("%1, practice").arg(end);
    return game.typedSeed && game.source.isEmpty() ? tr("%1, typed seed").arg(end) : end;
}

QVariant LibraryModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole && (section == StartLevel || section == TetrisRate))
        return section == StartLevel ? tr("The start level") : tr("The tetris rate");
    return role == Qt::DisplayRole
               ? QStringList{tr("Started"), tr("Mode"),   tr("From"),     tr("Score"),
                             tr("Lines"),   tr("Level"),  tr("Tetrises"), tr("Accuracy"),
                             tr("Length"),  tr("Result"), tr("Player"),   tr("Source"),
                             tr("Seed")}
                     .value(section)
               : QVariant();
}
} // namespace sf
