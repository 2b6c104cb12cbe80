#include "dialogs/game_chooser.h"

#include "formats/time_text.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace sf {
GameChooser::GameChooser(const QString& file, const std::vector<ListedGame>& games, int suggested,
                         QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Choose a game"));
    const bool isMatch = games.front().round > 0;
    m_table = makeTable(tr("Games"), {isMatch ? tr("Round") : tr("Game"), tr("Player"),
                                      tr("Result"), tr("Length")});
    m_table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(isMatch ? 1 : 2, QHeaderView::Stretch);
    m_table->setColumnHidden(1, std::ranges::all_of(games, &QString::isEmpty, &ListedGame::player));
    for (const ListedGame& game : games) {
        const int number = isMatch ? game.round : m_table->topLevelItemCount() + 1;
        new QTreeWidgetItem(m_table, {QString::number(number), game.player, game.outcome,
                                      formatTime(game.seconds)});
    }
    m_table->setCurrentItem(m_table->topLevelItem(suggested));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(makeParagraph(tr("%2 holds %1 games.").arg(games.size()).arg(file)));
    layout->addWidget(m_table);
    layout->addWidget(buttons);
    resize(560, 480);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
}

int GameChooser::chosen() const
{
    return m_table->currentIndex().row();
}
} // namespace sf
