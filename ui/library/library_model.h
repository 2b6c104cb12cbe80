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
        Score,
        Lines,
        Level,
        Length,
        Result,
        Source,
        ColumnCount
    };
    enum class Kind : std::uint8_t { All, Counted, Practice, Unfinished, Elsewhere };

    struct Filter {
        QString mode; ///< Empty for every mode.
        Kind kind = Kind::All;
    };

    using QAbstractTableModel::QAbstractTableModel;
    void setEntries(std::vector<LibraryEntry> entries);
    void setFilter(const Filter& filter);

    const LibraryEntry& entryAt(int row) const { return *m_shown[row]; }

    QStringList modes() const;
    /// The games of a mode that stand in the high scores, newest first.
    std::vector<LibraryEntry> countedGames(const QString& mode) const;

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
