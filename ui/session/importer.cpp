#include "session/importer.h"

namespace sf {
Importer::Importer(LibraryService& library, const QStringList& paths, QObject* parent)
    : QObject(parent), m_library(library)
{
    connect(&library, &LibraryService::failed, this, [this](const QString& message) {
        m_report.problems << message;
        cancel();
        importNext();
    });
    library.ask([paths](Library&) { return importableFiles(paths); }, this,
                [this](const QStringList& files) {
                    m_files = files;
                    importNext();
                });
}

void Importer::importNext()
{
    const int total = static_cast<int>(m_files.size());
    if (*m_cancelled || m_done == total) {
        disconnect(&m_library, nullptr, this, nullptr);
        emit finished(m_report, total - m_done);
        return;
    }
    emit progressed(m_done, total);
    m_library.ask(
        [path = m_files[m_done], cancelled = m_cancelled](Library& library) {
            return importFile(library, path,
                              [&](int /*done*/, int /*total*/) { return !*cancelled; });
        },
        this,
        [this](const ImportReport& report) {
            m_report += report;
            ++m_done;
            importNext();
        });
}
} // namespace sf
