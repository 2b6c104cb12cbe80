#pragma once

#include "history/condition.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace sf {
/// A line for a condition, which completes the word being typed and underlines a mistake.
class ConditionBox : public QLineEdit {
    Q_OBJECT

public:
    ConditionBox();
    void setRules(Rules rules);

    /// Nothing for an empty or mistaken text.
    const std::optional<Condition>& condition() const { return m_condition; }

    const std::optional<ConditionError>& mistake() const { return m_mistake; }

signals:
    void conditionChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString wordBeforeCursor() const;
    void offerCompletions();
    void parse();

    QStringListModel* m_words;
    QCompleter* m_completer;
    std::optional<Rules> m_rules;
    std::optional<Condition> m_condition;
    std::optional<ConditionError> m_mistake;
};
} // namespace sf
