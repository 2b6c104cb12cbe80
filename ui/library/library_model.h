#pragma once

#include "storage/library.h"

#include <QAbstractTableModel>

namespace sf {
/// The library's games, filtered and sorted.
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
    void setEntries(std::vector<LibraryEntry> entries);
    void setFilter(const Filter& filter);

    const LibraryEntry& entryAt(int row) const { return *m_shown[row]; }

    QStringList modes() const;
    /// The games that stand in the same high scores as `game`, newest first.
    std::vector<LibraryEntry> countedGames(const Summary& game) const;

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    bool passes(const Summary& game) const;
    void select();

    std::vector<LibraryEntry> m_entries;
    std::vector<const LibraryEntry*> m_shown;
    Filter m_filter;
    Column m_sortColumn = Started;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};
} // namespace sf
