#pragma once

#include "formats/fumen/fumen_page.h"
#include "formats/position/position_text.h"
#include "history/undo_history.h"

#include <QObject>

namespace sf {
/// The position in the editor.
struct Draft : Scene {
    struct Source {
        int game; ///< The `GameDocument::serial`.
        BranchId branch;
        Frame frame;

        bool operator==(const Source&) const = default;
    };

    /// The fumen that it is a page of, if any. That page lags behind the scene; see `pages`.
    std::shared_ptr<const Fumen> fumen;
    std::size_t page = 0;
    /// The frame that it was taken from. While that game is open, playing the draft branches there.
    std::optional<Source> source;
    int serial = 0; ///< Stays the same through edits, and differs for each draft that is opened.
    bool unsaved = false; ///< It was changed by hand, and has not been played or saved since.

    QString fileName; ///< Without its ending, if it was read from a file.

    /// All pages, with this one as it is now. Throws `Error` if a fumen cannot hold it.
    Fumen pages() const;
    /// Drops a pattern or an answer that belonged to `before`, and that a change has left behind.
    void forgetWhatIsOutdated(const Scene& before);
    /// Becomes a page of these.
    void turnTo(Fumen all, std::size_t index);

    bool operator==(const Draft&) const = default;
};

/// The draft as a piece of the user's work, with an undo of its own.
class DraftDocument : public QObject {
    Q_OBJECT

public:
    const Draft& draft() const { return m_draft; }

    bool canUndo() const { return !m_earlier.empty(); }

    bool canRedo() const { return !m_later.empty(); }

    /// Puts another draft in this one's place, which can be undone. Gives it its serial.
    void open(Draft draft);
    /// An undoable change. If `change` throws, nothing has changed.
    void edit(const std::function<void(Draft&)>& change, Gesture gesture = Gesture::None);
    /// Shows another page, which is no change to undo. Throws `Error`.
    void turnTo(std::size_t page);
    void markSaved();
    void undo();
    void redo();

signals:
    void changed();

private:
    void push(Draft draft, Gesture gesture);
    void cross(std::deque<Draft>& from, std::deque<Draft>& to);

    Draft m_draft;
    std::deque<Draft> m_earlier;
    std::deque<Draft> m_later;
    Gesture m_gesture = Gesture::None;
    int m_serials = 0;
};
} // namespace sf
