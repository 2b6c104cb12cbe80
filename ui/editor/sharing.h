#pragma once

#include "board/view.h"
#include "session/session.h"

#include <QCoreApplication>

namespace sf {
/// Copies and saves what is on show, in the forms that other people and programs take.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    Sharing(Session& session, const View& view) : m_session(session), m_view(view) {}

    void copyPosition() const;
    void copyFumen() const;
    /// A page a piece; in the editor, all pages of the draft's fumen.
    void copyAllAsFumen() const;
    /// As above, as the address of a fumen viewer.
    void copyAllAsLink() const;
    void copyImage() const;
    void saveImage() const;

private:
    /// The position on show as one page.
    Fumen shownPage() const;
    Fumen allPages() const;
    void copyText(const std::function<QByteArray()>& text, const QString& done) const;

    Session& m_session;
    View m_view;
};
} // namespace sf
