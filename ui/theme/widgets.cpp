#include "theme/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QStyle>
#include <QTextDocument>
#include <QTreeWidget>

namespace sf {
namespace {
constexpr std::array roleNames{"plain",   "muted",   "heading", "title",    "problem",
                               "primary", "outline", "good",    "subtitle", "raised"};
}

bool hasRole(const QWidget* widget, Role role)
{
    return widget->property("role").toString() == roleNames[static_cast<int>(role)];
}

void setRole(QWidget* widget, Role role)
{
    const QVariant before = widget->property("role");
    const QString name = roleNames[static_cast<int>(role)];
    widget->setProperty("role", name);
    if (before.isValid() && before != name)
        widget->style()->polish(widget);
}

QLabel* makeLabel(const QString& text, Role role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, Role role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QToolButton* makeButton(QAction* action, const QString& text)
{
    if (!text.isEmpty())
        action->setIconText(text);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->statusTip());
    return button;
}

QToolButton* makeButton(const QString& text, const QString& tip)
{
    auto* button = described(new QToolButton, text, tip);
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLayout* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        widget->setMinimumWidth(32);
        row->addWidget(widget);
    }
    return row;
}

QTreeWidget* makeTable(const QString& name, const QStringList& headings)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);

    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

QString plainTip(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace sf
