#pragma once

#include "input/commands.h"
#include "session/session.h"
#include "settings/preferences.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace sf {
/// What the board says to do next: how to start, that it is paused, how the game ended.
class MessageCard : public QFrame {
    Q_OBJECT

public:
    MessageCard(const Session& session, const Preferences& preferences, const Commands& commands);
    QString text() const;

    /// Whether it is a one-line caption, which belongs at the top of the board.
    bool isCaption() const { return m_message.title.isEmpty(); }

    /// Unless it is empty, this caption stands in for all that a stopped or piloted game would say.
    void setCaption(const QString& caption);

    /// Catches up with the session. Call it once the card has a parent.
    void refresh();

signals:
    void resized();

private:
    using Row = std::pair<QString, QString>;

    enum class Choices : std::uint8_t { None, AtPause, AtEnd };

    struct Message {
        QString title;
        QString line;
        QList<Row> rows;
        Choices choices = Choices::None;
        bool hasNextRound = false;
        bool operator==(const Message&) const = default;
    };

    Message compose() const;
    /// With the keys that play the game.
    Message withKeys(const QString& title, const QString& line) const;
    Message summary() const;
    static void addRoundScore(Message& message, const GameState& last);

    QString key(Action action) const { return m_preferences->bindings.hintFor(action); }

    const Session& m_session;
    const Preferences& m_preferences;
    Message m_message;
    QString m_caption;

    QLabel* m_title;
    QLabel* m_line;
    QLabel* m_names;
    QLabel* m_values;
    QWidget* m_choices;
    QToolButton* m_goOn;
    QToolButton* m_playAgain;
    QToolButton* m_nextRound;
    QToolButton* m_again;
    QToolButton* m_save;
};
} // namespace sf
