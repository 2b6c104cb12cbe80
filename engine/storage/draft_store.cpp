#include "storage/draft_store.h"

#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "formats/position/board_text.h"
#include "formats/text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace sf {
namespace {
/// A JSON object with the details of each page that has any, by the page's index.
QByteArray detailsOf(const Fumen& pages)
{
    QJsonObject json;
    for (std::size_t index = 0; index < pages.size(); ++index)
        if (!pages[index].details.isEmpty())
            json[QString::number(index)] = QString::fromUtf8(pages[index].details);
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// Before version 5 the open page was not stored, but its board was.
std::size_t pageShowing(const Fumen& pages, const Scene& scene)
{
    for (std::size_t index = 0; index < pages.size(); ++index)
        if (rowsOf(sceneOf(pages, index).position.board) == rowsOf(scene.position.board))
            return index;
    return pages.size();
}

void takePages(StoredDraft& draft, const QByteArray& fumen, const QVariant& page,
               const QByteArray& details)
{
    QStringList warnings; // They are about the text around a fumen, and a stored one has none.
    draft.pages = readFumen(fumen, warnings);
    const QJsonObject json = QJsonDocument::fromJson(details).object();
    for (std::size_t index = 0; index < draft.pages.size(); ++index)
        draft.pages[index].details = json[QString::number(index)].toString().toUtf8();
    draft.page = page.isNull() ? pageShowing(draft.pages, draft.scene) : page.toULongLong();
    if (draft.page >= draft.pages.size())
        draft.scene = sceneOf(draft.pages, draft.page = 0);
}
} // namespace

void DraftStore::store(LibraryRow& row, const Scene& scene, bool isOpen, const Fumen& pages,
                       std::size_t page)
{
    LibraryRow stored = row;
    m_database.inTransaction([&] {
        const bool reusable =
            m_database
                .run("SELECT 1 FROM drafts WHERE id = ? AND revision = ?", {row.id, row.revision})
                .next();
        stored.id = m_database
                        .run("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                             {reusable ? row.id : QVariant(), ++stored.revision, row.started,
                              m_openRows.markFor(isOpen), writePosition(scene),
                              pages.empty() ? QVariant() : writeFumen(pages), qulonglong{page},
                              detailsOf(pages)})
                        .lastInsertId()
                        .toLongLong();
    });
    row = stored;
}

void DraftStore::release(const LibraryRow& row)
{
    m_openRows.release("drafts", row.id);
}

std::vector<StoredDraft> DraftStore::all()
{
    return select("ORDER BY started DESC, id DESC");
}

void DraftStore::remove(const QList<qint64>& ids)
{
    m_database.inTransaction([&] {
        for (const qint64 id : ids)
            m_database.run("DELETE FROM drafts WHERE id = ?", {id});
    });
}

std::optional<StoredDraft> DraftStore::takeInterrupted()
{
    std::optional<StoredDraft> newest;
    m_openRows.takeAbandoned("drafts", [&](const QString& player) {
        for (const StoredDraft& draft : select("WHERE player = ?", {player}))
            if (!newest || draft.row.started > newest->row.started)
                newest = draft;
    });
    return newest;
}

std::vector<StoredDraft> DraftStore::select(const QString& clauses, const QVariantList& values)
{
    std::vector<StoredDraft> drafts;
    QSqlQuery query = m_database.run(
        "SELECT id, revision, started, position, fumen, page, details FROM drafts " + clauses,
        values);
    while (query.next()) {
        const LibraryRow row{query.value(0).toLongLong(), query.value(1).toLongLong(),
                             query.value(2).toLongLong()};
        at(QObject::tr("%1: position %2").arg(m_database.path()).arg(row.id), [&] {
            StoredDraft& draft = drafts.emplace_back(
                StoredDraft{row, readStoredPosition(query.value(3).toByteArray())});
            if (const QByteArray fumen = query.value(4).toByteArray(); !fumen.isEmpty())
                takePages(draft, fumen, query.value(5), query.value(6).toByteArray());
        });
    }
    m_database.requireWhole(query);
    return drafts;
}
} // namespace sf
