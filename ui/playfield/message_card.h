#pragma once

#include "formats/summary.h"
#include "session/context.h"

#include <QFrame>

class QLabel;

namespace sf {
/// What the board says to do next: how to start, that it is paused, how the game ended.
class MessageCard : public QFrame {
    Q_OBJECT

public:
    MessageCard(const Context& context, QWidget* parent);
    /// The best earlier game of this mode, for the summary; nothing if there was none.
    void setPersonalBest(const std::optional<Summary>& best);
    QString text() const;

    /// Whether it is a one-line caption, which belongs at the top of the board.
    bool isCaption() const { return m_message.title.isEmpty(); }

signals:
    void resized();

private:
    using Row = std::pair<QString, QString>;

    struct Message {
        QString title;
        QString line;
        QList<Row> rows;
        bool offersChoices = false;
        bool operator==(const Message&) const = default;
    };

    Message compose() const;
    Message ready() const;
    Message summary() const;
    void refresh();

    Context m_context;
    Message m_message;
    std::optional<Summary> m_best;
    bool m_bestKnown = false;
    QLabel* m_title;
    QLabel* m_line;
    QLabel* m_names;
    QLabel* m_values;
    QWidget* m_choices;
};
} // namespace sf
