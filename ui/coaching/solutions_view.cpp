#include "coaching/solutions_view.h"

#include "formats/fumen/fumen.h"
#include "review/words.h"
#include "theme/widgets.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QPainter>

namespace sf {
namespace {
constexpr int cellSide = 9;
}

SolutionsView::SolutionsView(const Preferences& preferences)
    : m_preferences(preferences),
      m_pictures(described(new QListWidget, tr("The minimal set"),
                           tr("Each solution, with the share of all queues that it serves"))),
      m_saves(described(new QWidget, tr("Saves"),
                        tr("The share of all queues that can leave each piece over")))
{
    m_pictures->setViewMode(QListView::IconMode);
    m_pictures->setMovement(QListView::Static);
    m_pictures->setResizeMode(QListView::Adjust);
    m_pictures->setSpacing(2);
    m_pictures->setMinimumHeight(70);
    auto* saves = new QGridLayout(m_saves);
    saves->setContentsMargins(0, 0, 0, 0);
    saves->setSpacing(0);
    saves->addWidget(makeLabel(tr("SAVES"), Role::Heading), 0, 0, 2, 1);
    for (const Tetromino type : tetrominoes) {
        saves->addWidget(makeLabel(QString(letterOf(type)), Role::Heading), 0, 1 + indexOf(type),
                         Qt::AlignCenter);
        saves->addWidget(m_shares[indexOf(type)] = makeLabel(), 1, 1 + indexOf(type),
                         Qt::AlignCenter);
    }
    QToolButton* drill =
        makeButton(tr("Drill these"), tr("Play random queues, until you know each solution"));
    QToolButton* copy = makeButton(tr("Copy as a fumen"), tr("Copy a page for each solution"));
    setRole(drill, Role::Primary);
    setRole(copy, Role::Raised);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_pictures, 1);
    layout->addWidget(m_saves);
    layout->addLayout(makeRow({drill, copy}));
    connect(drill, &QToolButton::clicked, this,
            [this] { emit drillWanted(*std::shared_ptr(m_set)); });
    connect(copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromLatin1(
            writeFumen(pagesOf(m_set->problem, m_set->paths, m_set->minimal.solutions))));
        emit copied();
    });
    connect(m_pictures, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit chosen(m_set->paths.solutions[m_set->minimal.solutions[row]].pieces);
    });
}

QIcon SolutionsView::pictureOf(const FumenPage& page) const
{
    const Theme& theme = m_preferences.theme();
    QPixmap picture(m_pictures->iconSize() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    const int rows = m_set->problem.height;
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < FumenPage::columns; ++x)
            painter.fillRect(x * cellSide, (rows - 1 - y) * cellSide, cellSide, cellSide,
                             theme.colourOf(page.cells[FumenPage::indexOf({x, y})]));
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

void SolutionsView::setSolutions(std::shared_ptr<const SolutionSet> set)
{
    m_pictures->clear();
    m_set = std::move(set);
    const auto& [problem, paths, minimal] = *m_set;
    m_pictures->setIconSize(QSize(FumenPage::columns, problem.height) * cellSide);
    for (int place = 0; const FumenPage& page : pagesOf(problem, paths, minimal.solutions)) {
        const double share =
            static_cast<double>(paths.solutions[minimal.solutions[place]].serves.size()) /
            static_cast<double>(paths.queues.size());
        (new QListWidgetItem(pictureOf(page),
                             tr("%1 · %2%").arg(++place).arg(100 * share, 0, 'f', 1), m_pictures))
            ->setToolTip(page.comment);
    }
    showSaves();
}

void SolutionsView::showSaves()
{
    const perfect::Paths& paths = m_set->paths;
    m_saves->setVisible(std::ranges::max(paths.saves) > 0);
    for (int type = 0; type < tetrominoCount; ++type)
        m_shares[type]->setText(
            formatPercent(paths.saves[type] / static_cast<double>(paths.queues.size())));
}
} // namespace sf
