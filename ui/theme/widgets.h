#pragma once

#include <QLabel>
#include <QToolButton>

class QTreeWidget;

/// Standard widgets, set up the way the whole program wants them.
namespace sf {
/// The looks that the style sheet knows.
enum class Role : std::uint8_t {
    Plain,
    Muted,
    Heading,
    Title,
    Problem,
    Primary,
    Outline,
    Good,
    Subtitle,
    Raised
};

void setRole(QWidget* widget, Role role);
bool hasRole(const QWidget* widget, Role role);
/// A label that never reads its text as rich text.
QLabel* makeLabel(const QString& text = {}, Role role = Role::Plain);
/// As `makeLabel`, with lines that wrap.
QLabel* makeParagraph(const QString& text = {}, Role role = Role::Muted);
/// A button for an action. A click leaves the keyboard with the game.
QToolButton* makeButton(QAction* action, const QString& text = {});
QToolButton* makeButton(const QString& text, const QString& tip);

/// Widgets side by side, sharing the width.
QLayout* makeRow(std::initializer_list<QWidget*> widgets);
/// A list with columns, the first of which takes the spare width.
QTreeWidget* makeTable(const QString& name, const QStringList& headings);

/// Sets the accessible name and the tooltip.
template <typename Widget>
Widget* described(Widget* widget, const QString& name, const QString& tip = {})
{
    widget->setAccessibleName(name);
    widget->setToolTip(tip.isEmpty() ? name : tip);
    return widget;
}

/// Tooltips guess at rich text, so users' text has to be escaped.
QString plainTip(const QString& text);
} // namespace sf
