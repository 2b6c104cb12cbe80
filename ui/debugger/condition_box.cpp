#include "debugger/condition_box.h"

#include "formats/text.h"
#include "rules/fields.h"
#include "theme/theme.h"
#include "theme/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>

namespace sf {
ConditionBox::ConditionBox()
    : m_words(new QStringListModel(this)), m_completer(new QCompleter(m_words, this))
{
    described(this, tr("Condition"),
              tr("Compare fields with == != < <= > >=, and join comparisons with and, or, not and "
                 "brackets"));
    setFont(monoFont(13));
    setPlaceholderText("holes > 0 and piece == T");
    m_completer->setWidget(this);
    m_completer->popup()->setObjectName("completions");
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QLineEdit::textChanged, this, &ConditionBox::parse);
    connect(this, &QLineEdit::textEdited, this, &ConditionBox::offerCompletions);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& word) {
                cursorBackward(true, static_cast<int>(wordBeforeCursor().size()));
                insert(word + ' ');
            });
}

void ConditionBox::setRules(Rules rules)
{
    if (std::exchange(m_rules, rules) == rules)
        return;
    QStringList words;
    for (const Field& field : fieldsOf(rules))
        words << toQt(field.name);
    for (const std::string_view phase : phaseNames)
        words << toQt(phase);
    words.removeDuplicates();
    m_words->setStringList(words);
    parse();
}

QString ConditionBox::wordBeforeCursor() const
{
    const QString before = text().left(cursorPosition());
    qsizetype start = before.size();
    while (start > 0 && before[start - 1].isLetter())
        --start;
    return before.mid(start);
}

void ConditionBox::offerCompletions()
{
    // One letter may be a whole piece or field, and a whole word needs no list in the way.
    const QString word = wordBeforeCursor();
    m_completer->setCompletionPrefix(word);
    if (word.size() < 2 || m_completer->completionCount() == 0 ||
        m_words->stringList().contains(word, Qt::CaseInsensitive)) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void ConditionBox::parse()
{
    m_condition.reset();
    m_mistake.reset();
    // Latin-1 has a byte for each character, so a mistake's place is a place in the box.
    try {
        if (m_rules && !text().trimmed().isEmpty())
            m_condition = Condition::parse(text().toLatin1().toStdString(), *m_rules);
    } catch (const ConditionError& error) {
        m_mistake = error;
    }
    update();
    emit conditionChanged();
}

void ConditionBox::keyPressEvent(QKeyEvent* event)
{
    const bool picks = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                       event->key() == Qt::Key_Tab;
    if (picks && m_completer->popup()->isVisible())
        event->ignore();
    else
        QLineEdit::keyPressEvent(event);
}

void ConditionBox::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_mistake)
        return;
    const auto advanceTo = [this](std::size_t place) {
        return fontMetrics().horizontalAdvance(text().left(static_cast<qsizetype>(place)));
    };
    const int origin = cursorRect().center().x() + 1 - advanceTo(cursorPosition());
    const int left = advanceTo(m_mistake->offset());
    QPainter(this).fillRect(
        origin + left, height() - 6,
        std::max(advanceTo(m_mistake->offset() + m_mistake->length()) - left, 8), 2,
        palette().brightText());
}
} // namespace sf
