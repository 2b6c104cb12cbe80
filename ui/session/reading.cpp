#include "session/reading.h"

#include <QFileInfo>

namespace sf {
void Reading::stop()
{
    m_isStopped = true;
    emit changed();
}

ImportAudience Reading::audience()
{
    const auto nextFile = [this](const QString& path, int done, int total) {
        change([this, name = QFileInfo(path).fileName(), files = Count{done, total}] {
            m_name = name;
            m_files = files;
            m_seconds = {};
            m_board.reset();
        });
    };
    const auto progress = [this](int done, int total) {
        if (done > 0)
            change([this, seconds = Count{done, total}] { m_seconds = seconds; });
        return !isStopped();
    };
    return {nextFile, progress,
            [this](const Memory& board) { change([this, board] { m_board = board; }); }};
}

void Reading::change(std::function<void()> how)
{
    QMetaObject::invokeMethod(this, [this, how = std::move(how)] {
        how();
        emit changed();
    });
}
} // namespace sf
