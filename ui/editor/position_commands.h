#pragma once

#include "session/file_controller.h"

namespace sf {
/// The commands that bring a position into the editor, play it, and share it.
class PositionCommands : public QObject {
    Q_OBJECT

public:
    PositionCommands(const Context& context, FileController& files, QObject* parent);
    /// Starts play from the draft, or says why not. True if the board now shows the game.
    bool commitDraft();

private:
    void connectSharing();
    void retry();
    void copyText(const std::function<QByteArray()>& text, const QString& done);
    QImage boardImage() const;

    Context m_context;
    FileController& m_files;
};
} // namespace sf
