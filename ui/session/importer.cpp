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
    if (m_cancelled || m_done == total) {
        disconnect(&m_library, nullptr, this, nullptr);
        emit finished(m_report, total - m_done);
        return;
    }
    emit progressed(m_done, total);
    m_reader.start([this, path = m_files[m_done]] {
        const ListedFile file = listFile(path, [this](int done, int all) {
            emit readOn(100 * done / all);
            return !m_cancelled;
        });
        QMetaObject::invokeMethod(this, [this, file] { store(file); });
    });
}

void Importer::store(const ListedFile& file)
{
    m_library.ask([file](Library& library) { return importFile(library, file); }, this,
                  [this](const ImportReport& report) {
                      m_report += report;
                      ++m_done;
                      importNext();
                  });
}
} // namespace sf
