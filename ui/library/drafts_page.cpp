#include "library/drafts_page.h"

#include "board/scene_preview.h"
#include "formats/position/board_text.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace sf {
DraftsPage::DraftsPage(const Preferences& preferences)
    : m_preferences(preferences),
      m_list(makeTable(tr("Stored positions"),
                       {tr("Position"), tr("Mode"), tr("Pieces"), tr("Drawn")})),
      m_picture(makeParagraph())
{
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setFixedWidth(240);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_picture);
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &DraftsPage::showSelected);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &DraftsPage::activated);
}

void DraftsPage::setDrafts(std::vector<StoredDraft> drafts)
{
    m_list->clear();
    m_drafts = std::move(drafts);
    for (const auto& [row, scene, pages, page] : m_drafts)
        new QTreeWidgetItem(
            m_list, {scene.title.isEmpty() ? tr("Untitled") : scene.title, modeOf(scene.setup),
                     lettersOf(scene.position.current) + scene.queueText().left(7),
                     QDateTime::fromMSecsSinceEpoch(row.started).toString("yyyy-MM-dd HH:mm")});
    m_list->setCurrentItem(m_list->topLevelItem(0));
    showSelected();
}

std::vector<StoredDraft> DraftsPage::selected() const
{
    std::vector<StoredDraft> drafts;
    for (QTreeWidgetItem* item : m_list->selectedItems())
        drafts.push_back(m_drafts[m_list->indexOfTopLevelItem(item)]);
    return drafts;
}

void DraftsPage::showSelected()
{
    const std::vector<StoredDraft> drafts = selected();
    if (drafts.empty()) {
        m_picture->setText(tr("What you draw in the editor is kept here."));
        return;
    }
    m_picture->setPixmap(
        previewOf(drafts.front().scene, m_preferences.theme(), devicePixelRatioF()));
}
} // namespace sf
