#pragma once

#include <QList>
#include <QObject>

#include <functional>

namespace sf {
/// What the user is being told. There is at most one notice a topic, and it stays while it is true.
class Notices : public QObject {
    Q_OBJECT

public:
    enum class Topic : std::uint8_t {
        LastProblem, ///< With what the user last did. It goes when they next do something.
        Settings,
        LibraryDown, ///< It cannot be dismissed.
        LibraryMended,
        GamesWaiting,
        WatchedFolder,
        ReadingDone,
        WhichSide,
        ConsoleFacts,
        InterruptedGame,
        InterruptedDraft,
        NewPad,
        WhoYouAre,
    };

    struct Notice {
        Topic topic;
        QString text;
        QString offer; ///< The text of a button, if there is to be one.
        std::function<void()> accept;
        std::function<void()> dismiss; ///< Called if the user closes it.
    };

    /// Offers wait their turn, in the order of their topics, so that they leave room for the work.
    QList<Notice> toShow() const;

    /// Empty if nothing is being said about it.
    QString textOf(Topic topic) const;

    void post(const Notice& notice);
    /// Posts it, or withdraws its topic if it has no text.
    void set(const Notice& notice);
    void withdraw(Topic topic);

    void acceptOffer(Topic topic) { answer(topic, &Notice::accept); }

    void dismiss(Topic topic) { answer(topic, &Notice::dismiss); }

    void report(const QString& problem) { post({Topic::LastProblem, problem}); }

    /// Says for a moment that something was done, or why nothing was.
    void confirm(const QString& text) { emit confirmed(text); }

signals:
    void changed();
    void confirmed(const QString& text);

private:
    void answer(Topic topic, std::function<void()> Notice::*how);

    QList<Notice> m_notices;
};
} // namespace sf
