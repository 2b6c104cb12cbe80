#pragma once

#include "storage/listing.h"

#include <QAbstractTableModel>

namespace sf {
/// The library's games and matches, filtered and sorted. Sorted by date, each day has a heading.
class LibraryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Started,
        GameMode,
        StartLevel,
        Score,
        Lines,
        Level,
        TetrisRate,
        AttackPerMinute,
        PiecesPerSecond,
        FinesseFaults,
        Accuracy,
        Length,
        Result,
        PlayedBy,
        Source,
        Seed,
        ColumnCount
    };
    /// Only the last has the games that were aborted.
    enum class Kind : std::uint8_t { All, Counted, Practice, Unfinished, Elsewhere, Aborted };

    struct Filter {
        QString mode; ///< Empty for every mode.
        Kind kind = Kind::All;
    };

    using QAbstractTableModel::QAbstractTableModel;
    void setEntries(std::span<const LibraryEntry> entries);
    void setFilter(const Filter& filter);

    /// For a day's heading, the first game under it.
    const ListedEntry& entryAt(int row) const { return *m_rows[row].entry; }

    bool isHeading(int row) const { return m_rows[row].gamesOfDay > 0; }

    int gameCount() const { return m_gameCount; }

    /// Whether any game that is listed has something in it.
    bool uses(Column column) const { return m_used[column]; }

    QStringList modes() const;
    /// The games that stand in the same high scores as `game`, newest first.
    std::vector<LibraryEntry> countedGames(const Summary& game) const;

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        const ListedEntry* entry;
        int gamesOfDay = 0; ///< Only in a heading.
    };

    bool passes(const Summary& game) const;
    void select();
    void addRows(std::span<const ListedEntry* const> shown);

    std::vector<ListedEntry> m_entries;
    std::vector<Row> m_rows;
    std::array<bool, ColumnCount> m_used{};
    int m_gameCount = 0;
    Filter m_filter;
    Column m_sortColumn = Started;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};
} // namespace sf
