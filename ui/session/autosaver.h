#pragma once

#include "qt/library_service.h"
#include "session/context.h"

#include <atomic>

namespace sf {
/// Keeps the open game in the library as it is played or changed, and brings games back from there.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(const Context& context, LibraryService& library, QObject* parent);
    /// Stores the game as one that is being put away, and waits. False if any work is not stored.
    bool putAway();
    void open(qint64 id, Mode mode);
    /// Emits `interruptedGameFound` if the program died during a game.
    void lookForInterruptedGame();
signals:
    void interruptedGameFound(const sf::LibraryEntry& entry);
    /// A game has ended; `best` is the best other game of its mode.
    void personalBestFound(const std::optional<sf::Summary>& best);
    void stored();

private:
    void noteWork();
    void store(bool inPlay);
    void beginGame();

    Context m_context;
    LibraryService& m_library;
    QTimer m_timer;
    std::shared_ptr<LibraryRow> m_row; ///< Read and written on the library's thread only.
    /// Counts the open game's saves. One that is no longer the newest when its turn comes is
    /// skipped.
    std::shared_ptr<std::atomic<int>> m_saves;
    QString m_lastFailure;
    bool m_unstored = false;
    bool m_inPlay = false;
    bool m_imported = false; ///< Not played here from its first frame.
};
} // namespace sf
