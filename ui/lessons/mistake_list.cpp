#include "lessons/mistake_list.h"

#include "theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace sf {
MistakeList::MistakeList(const Preferences& preferences, GameReview& review)
    : m_preferences(preferences), m_review(review),
      m_order(described(new QComboBox, tr("Order of the mistakes"))),
      m_list(makeTable(tr("Mistakes"), {tr("Mistake")}))
{
    setObjectName("card");
    m_order->addItems({tr("By cost"), tr("By time")});
    m_order->setFocusPolicy(Qt::TabFocus);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->header()->hide();
    m_list->setWordWrap(true);
    m_list->setUniformRowHeights(false);
    m_list->setIndentation(10);
    m_list->setExpandsOnDoubleClick(false);
    connect(m_list, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    QToolButton* back = makeButton(tr("‹ Report"), tr("Back to the report"));
    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addStretch();
    top->addWidget(m_order);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addLayout(top);
    layout->addWidget(m_list);

    connect(back, &QToolButton::clicked, &review, &GameReview::showRound);
    connect(m_order, &QComboBox::currentIndexChanged, this, &MistakeList::list);
    connect(&review, &GameReview::changed, this, &MistakeList::list);
    connect(&preferences, &Preferences::themeChanged, this, &MistakeList::list);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, Qt::UserRole).isValid())
            m_review.visit(Verdict(m_episodes[item->data(0, Qt::UserRole).toInt()].first));
    });
    list();
}

void MistakeList::list()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_review.setOrder(static_cast<GameReview::Order>(m_order->currentIndex()));
    m_episodes = m_review.listed(m_review.order());
    QTreeWidgetItem* group = nullptr;
    const std::size_t leading = m_review.leadingCount();
    for (const Episode& episode : m_episodes) {
        const bool leads = std::cmp_less(&episode - m_episodes.data(), leading);
        if (leads || m_review.order() == GameReview::Order::ByTime) {
            add(episode, m_list->invisibleRootItem());
            continue;
        }
        if (group == nullptr || episode.first.head() != (&episode - 1)->first.head()) {
            group = new QTreeWidgetItem(m_list);
            group->setForeground(0, m_preferences.theme().muted);
        }
        add(episode, group);
        group->setText(
            0, tr("%1: %2 more ›").arg(headText(episode.first.head())).arg(group->childCount()));
    }
    follow();
}

void MistakeList::add(const Episode& episode, QTreeWidgetItem* parent)
{
    const Theme& theme = m_preferences.theme();
    const Verdict& first = episode.first;
    auto* item = new QTreeWidgetItem(
        parent, {titleOf(first) + u'\n' + piecesText(episode) + " · " + m_review.costOf(episode)});
    QPixmap dot(8, 8);
    dot.fill(first.grade == Grade::Blunder ? theme.danger
             : first.isMistake()           ? theme.warning
                                           : theme.muted);
    item->setIcon(0, dot);
    item->setData(0, Qt::UserRole, static_cast<int>(&episode - m_episodes.data()));
    item->setToolTip(0, gradeText(first) + ": " + titleOf(first));
}

void MistakeList::follow()
{
    const QSignalBlocker blocker(m_list);
    const Verdict* current = m_review.current();
    QTreeWidgetItem* shown = nullptr;
    for (QTreeWidgetItemIterator item(m_list); *item != nullptr && current != nullptr; ++item)
        if (const QVariant index = (*item)->data(0, Qt::UserRole);
            index.isValid() &&
            episodeAround({&m_episodes[index.toInt()], 1}, current->number) != nullptr)
            shown = *item;
    m_list->setCurrentItem(shown);
    if (shown != nullptr && shown->parent() != nullptr)
        shown->parent()->setExpanded(true);
}
} // namespace sf
