#pragma once

#include "formats/fumen/fumen_page.h"
#include "formats/position/position_text.h"
#include "storage/open_rows.h"

namespace sf {
/// A position that was drawn in the editor.
struct StoredDraft {
    LibraryRow row;
    Scene scene;
    Fumen pages; ///< If it is a page of a fumen.
    std::size_t page = 0;
};

/// The library's drafts. They are kept as its games are.
class DraftStore {
public:
    DraftStore(Database& database, OpenRows& openRows) : m_database(database), m_openRows(openRows)
    {}

    void store(LibraryRow& row, const Scene& scene, bool isOpen, const Fumen& pages = {},
               std::size_t page = 0);
    void release(const LibraryRow& row);
    /// Newest first.
    std::vector<StoredDraft> all();
    void remove(const QList<qint64>& ids);
    /// The newest that a program which died had open. Each is reported once.
    std::optional<StoredDraft> takeInterrupted();

private:
    std::vector<StoredDraft> select(const QString& clauses, const QVariantList& values = {});

    Database& m_database;
    OpenRows& m_openRows;
};
} // namespace sf
