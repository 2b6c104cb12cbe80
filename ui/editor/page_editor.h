#pragma once

#include "session/session.h"

namespace sf {
/// The commands for the pages of the draft's fumen. Each is one step to undo.
class PageEditor {
public:
    explicit PageEditor(Session& session) : m_session(session) {}

    /// Adds the page that follows from this one once its piece has locked, and turns to it.
    void lockIntoNewPage() const;
    void duplicate() const;
    void remove() const;
    void move(int places) const;
    void change(const std::function<void(FumenPage&)>& apply,
                Gesture gesture = Gesture::None) const;
    /// Turns the pieces that the pages from here on place into this page's quiz.
    void makeQuiz() const;

private:
    Session& m_session;
};
} // namespace sf
