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
      m_list(makeTable(tr("Mistakes"), {tr("Mistake"), tr("Piece")}))
{
    setObjectName("card");
    m_order->addItems({tr("By cost"), tr("By time")});
    m_order->setFocusPolicy(Qt::TabFocus);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->header()->hide();
    QToolButton* back = makeButton(tr("‹ Report"), tr("Back to the report"));
    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addStretch();
    top->addWidget(m_order);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addLayout(top);
    layout->addWidget(m_list);

    connect(back, &QToolButton::clicked, &review, &GameReview::showReport);
    connect(m_order, &QComboBox::currentIndexChanged, this, &MistakeList::list);
    connect(&review, &GameReview::changed, this, &MistakeList::list);
    connect(&preferences, &Preferences::themeChanged, this, &MistakeList::list);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            m_review.visit(m_review.review()->verdicts[item->data(0, Qt::UserRole).toInt()]);
    });
    list();
}

void MistakeList::list()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_review.setOrder(static_cast<GameReview::Order>(m_order->currentIndex()));
    for (const Verdict* mistake : m_review.listed()) {
        const Verdict& verdict = *mistake;
        const auto index = static_cast<int>(mistake - m_review.review()->verdicts.data());
        auto* item =
            new QTreeWidgetItem(m_list, {titleOf(verdict), QString::number(verdict.number)});
        QPixmap dot(8, 8);
        dot.fill(verdict.grade == Grade::Blunder ? m_preferences.theme().danger
                                                 : m_preferences.theme().warning);
        item->setIcon(0, dot);
        item->setData(0, Qt::UserRole, index);
        item->setToolTip(0, gradeText(verdict) + ": " + titleOf(verdict));
        item->setForeground(1, m_preferences.theme().muted);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    follow();
}

void MistakeList::follow()
{
    const QSignalBlocker blocker(m_list);
    QTreeWidgetItem* shown = nullptr;
    for (QTreeWidgetItemIterator item(m_list); *item != nullptr && m_review.review(); ++item)
        if (m_review.review()->verdicts.data() + (*item)->data(0, Qt::UserRole).toInt() ==
            m_review.current())
            shown = *item;
    m_list->setCurrentItem(shown);
}
} // namespace sf
