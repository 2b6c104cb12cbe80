#include "theme/number_box.h"

#include "theme/widgets.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>

namespace sf {
template <typename SpinBox>
WholeNumberBox<SpinBox>::WholeNumberBox()
{
    this->setKeyboardTracking(false);
    QObject::connect(this->lineEdit(), &QLineEdit::textChanged, this, &WholeNumberBox::showProblem);
}

template <typename SpinBox>
QString WholeNumberBox<SpinBox>::problem() const
{
    QString typed = this->lineEdit()->text();
    if (int position = 0; validate(typed, position) == QValidator::Acceptable)
        return {};
    const QString range = rangeText();
    return this->specialValueText().isEmpty()
               ? range
               : QObject::tr("%1 %2 means “%3”.")
                     .arg(range, QString::number(this->minimum()), this->specialValueText());
}

template <typename SpinBox>
QValidator::State WholeNumberBox<SpinBox>::validate(QString& text, int& position) const
{
    if (!this->specialValueText().isEmpty() && text == this->specialValueText())
        return QValidator::Acceptable;
    bool isWhole = false;
    const qint64 number =
        (text.endsWith(this->suffix()) ? text.chopped(this->suffix().size()) : text)
            .toLongLong(&isWhole);
    return isWhole && number >= this->minimum() && number <= this->maximum()
               ? SpinBox::validate(text, position)
               : QValidator::Intermediate;
}

template <typename SpinBox>
void WholeNumberBox<SpinBox>::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !problem().isEmpty())
        showProblem();
    else
        SpinBox::keyPressEvent(event);
}

template <typename SpinBox>
void WholeNumberBox<SpinBox>::focusOutEvent(QFocusEvent* event)
{
    const bool isDropped = !problem().isEmpty();
    const QString typed = this->cleanText();
    SpinBox::focusOutEvent(event);
    if (isDropped)
        QToolTip::showText(
            this->mapToGlobal(this->rect().bottomLeft()),
            plainTip(QObject::tr("“%1” cannot be used, so it stays %2.").arg(typed, this->text())));
}

template <typename SpinBox>
void WholeNumberBox<SpinBox>::showProblem()
{
    const QString text = this->hasFocus() ? problem() : QString();
    if (!std::exchange(m_isRefusing, !text.isEmpty()) && text.isEmpty())
        return;
    this->setAccessibleDescription(text);
    QToolTip::showText(this->mapToGlobal(this->rect().bottomLeft()),
                       text.isEmpty() ? text : plainTip(text));
    if (const auto* box = this->window()->template findChild<QDialogButtonBox*>())
        for (QAbstractButton* button : box->buttons())
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole)
                button->setEnabled(text.isEmpty());
}

template <typename SpinBox>
QString WholeNumberBox<SpinBox>::rangeText() const
{
    return QObject::tr("Type a whole number from %1 to %2.")
        .arg(static_cast<qint64>(this->minimum()))
        .arg(static_cast<qint64>(this->maximum()));
}

std::optional<int> ScaledNumberBox::parse(const QString& text) const
{
    static const QRegularExpression typed(
        R"(^\s*(\d*[.,]?\d+)\s*(ms|f|frames?)?\s*(\(\d+ ms\))?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    if (!specialValueText().isEmpty() && text == specialValueText())
        return minimum();
    const QRegularExpressionMatch match = typed.match(text);
    const bool isTime = match.captured(2).toLower() == "ms";
    const double value =
        std::round(match.captured(1).replace(u',', u'.').toDouble() * m_scale.perUnit *
                   (isTime ? m_scale.framesPerSecond / 1000 : 1));
    return match.hasMatch() && value >= minimum() && value <= maximum()
               ? std::optional(qRound(value))
               : std::nullopt;
}

QValidator::State ScaledNumberBox::validate(QString& text, int& /*position*/) const
{
    return parse(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int ScaledNumberBox::valueFromText(const QString& text) const
{
    return parse(text).value_or(value());
}

QString ScaledNumberBox::textFromValue(int value) const
{
    const double units = 1.0 * value / m_scale.perUnit;
    QString number = QString::number(std::round(100 * units) / 100);
    if (m_scale.framesPerSecond == 0)
        return number;
    return (value == m_scale.perUnit ? tr("%1 frame (%2 ms)") : tr("%1 frames (%2 ms)"))
        .arg(number)
        .arg(qRound(1000 * units / m_scale.framesPerSecond));
}

QString ScaledNumberBox::rangeText() const
{
    const QString range = m_scale.framesPerSecond > 0
                              ? tr("Type frames from %1 to %2, or a time such as 100 ms.")
                              : tr("Type a number from %1 to %2.");
    return range.arg(1.0 * minimum() / m_scale.perUnit, 0, 'g', 2).arg(maximum() / m_scale.perUnit);
}

template class WholeNumberBox<QSpinBox>;
template class WholeNumberBox<QDoubleSpinBox>;
} // namespace sf
