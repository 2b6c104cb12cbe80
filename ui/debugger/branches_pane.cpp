#include "debugger/branches_pane.h"

#include "formats/text.h"
#include "formats/time_text.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QTreeWidget>

namespace sf {
namespace {
constexpr QSize comparisonSize(330, 236);
}

BranchesPane::BranchesPane(Session& session, const Preferences& preferences,
                           const Commands& commands, BoardSource& board)
    : Pane(session, preferences), m_board(board),
      m_tree(makeTable(tr("Branches"), {tr("Branch"), tr("Score"), tr("Length")})),
      m_bookmarks(makeTable(tr("Bookmarks"), {tr("Bookmark"), tr("Frame")})),
      m_switch(makeButton(tr("Switch"), tr("Make the selected branch the current one"))),
      m_delete(makeButton(tr("Delete"), tr("Delete the selected branch; this can be undone"))),
      m_compare(
          makeButton(tr("Compare"),
                     tr("Compare the selected branch with the current one, at the same piece"))),
      m_bookmarkBox(makeBookmarks(commands)), m_comparison(makeParagraph())
{
    QToolButton* rename = makeButton(tr("Rename"), tr("Rename the selected branch"));
    m_compare->setCheckable(true);
    m_comparison->setAccessibleName(tr("Comparison"));
    m_comparison->setAlignment(Qt::AlignCenter);
    m_comparison->setFixedHeight(comparisonSize.height() + 8);
    m_tree->setIndentation(12);
    m_tree->setItemsExpandable(false);
    m_tree->installEventFilter(this);
    m_bookmarks->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tree, 1);
    layout->addLayout(makeRow({m_switch, rename, m_delete, m_compare}));
    layout->addWidget(m_comparison);
    layout->addWidget(m_bookmarkBox, 1);

    connect(m_switch, &QToolButton::clicked, this, &BranchesPane::switchToSelected);
    // Switching rebuilds the tree, which must not happen inside the tree's own signal.
    connect(m_tree, &QTreeWidget::activated, this, &BranchesPane::switchToSelected,
            Qt::QueuedConnection);
    connect(rename, &QToolButton::clicked, this, &BranchesPane::renameSelected);
    connect(m_delete, &QToolButton::clicked, this, &BranchesPane::deleteSelected);
    connect(m_compare, &QToolButton::toggled, this, [this](bool on) {
        // A branch cannot be compared with itself, so its neighbour stands in.
        if (QTreeWidgetItem* item = m_tree->currentItem();
            on && item != nullptr && selected() == &engine().game().current())
            if (QTreeWidgetItem* other =
                    item->parent() != nullptr ? item->parent() : m_tree->itemBelow(item))
                m_tree->setCurrentItem(other);
        frameChanged();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &BranchesPane::frameChanged);
}

QWidget* BranchesPane::makeBookmarks(const Commands& commands)
{
    QToolButton* remove = makeButton(tr("Remove"), tr("Remove the selected bookmark"));
    connect(remove, &QToolButton::clicked, this, &BranchesPane::removeSelectedBookmark);
    const auto visit = [this] {
        if (const auto frame = selectedBookmark())
            session().transport().seek(*frame);
    };
    connect(m_bookmarks, &QTreeWidget::clicked, this, visit, Qt::QueuedConnection);
    connect(m_bookmarks, &QTreeWidget::activated, this, visit, Qt::QueuedConnection);
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_bookmarks);
    layout->addLayout(makeRow({makeButton(commands[Action::Bookmark]), remove}));
    return box;
}

void BranchesPane::gameChanged()
{
    listBranches();
    const std::optional<Frame> kept = selectedBookmark();
    m_bookmarks->clear();
    for (const Bookmark& bookmark : engine().game().current().bookmarks) {
        const QString note = toQt(bookmark.note);
        auto* item = new QTreeWidgetItem(
            m_bookmarks,
            {toQt(bookmark.name) + (note.isEmpty() ? QString() : " — " + note.simplified()),
             formatCount(bookmark.frame)});
        item->setData(0, Qt::UserRole, bookmark.frame);
        item->setToolTip(0, plainTip(toQt(bookmark.name) + '\n' + note));
        if (kept == bookmark.frame)
            m_bookmarks->setCurrentItem(item);
    }
}

void BranchesPane::listBranches()
{
    // Taking back one piece after another makes a long chain, which would run off the side.
    constexpr int deepestIndent = 6;
    const Game& game = engine().game();
    const BranchId kept = selected() != nullptr ? selected()->id : game.current().id;
    const QSignalBlocker blocker(m_tree);
    m_tree->clear();
    std::map<BranchId, std::pair<QTreeWidgetItem*, int>> nests{
        {BranchId::None, {m_tree->invisibleRootItem(), 0}}};
    for (const Branch* branch : game.branches()) {
        const GameState& last = branch->timeline.lastState();
        const auto [parent, depth] = nests.at(branch->parent);
        auto* item =
            new QTreeWidgetItem(parent, {toQt(branch->name), formatCount(last.score),
                                         formatTime(secondsPlayed(last.setup, last.frame))});
        nests[branch->id] = {depth < deepestIndent ? item : parent, depth + 1};
        item->setData(0, Qt::UserRole, static_cast<int>(branch->id));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (branch == &game.current()) {
            item->setFont(0, uiFont(13, QFont::Bold));
            item->setForeground(0, theme().accent);
        }
        if (branch->id == kept)
            m_tree->setCurrentItem(item);
    }
    m_tree->expandAll();
    m_delete->setEnabled(nests.size() > 2);
}

void BranchesPane::frameChanged()
{
    const Branch* other = selected() != &engine().game().current() ? selected() : nullptr;
    m_switch->setEnabled(other != nullptr);
    m_comparison->setVisible(m_compare->isChecked());
    m_bookmarkBox->setHidden(m_compare->isChecked());
    m_board.setOutline(BoardSource::Layer::Difference, {});
    if (m_compare->isChecked() && other != nullptr)
        compare(*other);
    else
        m_comparison->setText(tr("Select another branch to compare it with the current one."));
}

void BranchesPane::compare(const Branch& other)
{
    const int piece = engine().state().tally.pieces;
    const auto theirFrame = frameOfPiece(other.timeline, piece);
    if (!theirFrame) {
        m_comparison->setText(
            tr("“%1” ends before piece %2.").arg(toQt(other.name), formatCount(piece)));
        return;
    }
    const std::array states{
        engine().timeline().at(frameOfPiece(engine().timeline(), piece).value_or(0)),
        other.timeline.at(*theirFrame)};
    const std::array names{toQt(engine().game().current().name), toQt(other.name)};
    const std::vector<Point> differences = differingCells(states[0].memory, states[1].memory);
    if (engine().state().phase == Phase::Fall)
        m_board.setOutline(BoardSource::Layer::Difference, differences);

    const Theme& theme = Pane::theme();
    constexpr QSize size = comparisonSize;
    const double scale = devicePixelRatioF();
    QPixmap pixmap(size * scale);
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(theme.card);
    QPainter painter(&pixmap);
    for (int side = 0; side < 2; ++side) {
        const Picture picture = pictureOf(states[side]);
        const int cell = std::min(200 / picture.rows, 150 / picture.columns);
        m_painter.setStyle(
            {.theme = theme, .cellPixels = qRound(cell * scale), .grid = false, .ghost = false});
        const QRect half(side * size.width() / 2, 0, size.width() / 2, size.height());
        const QRect board(half.center().x() - cell * picture.columns / 2, 0, cell * picture.columns,
                          cell * picture.rows);
        painter.drawImage(board, m_painter.render(picture));
        painter.setPen(theme.text);
        for (const Point point : differences)
            if (picture.contains(point))
                painter.drawRect(board.x() + point.x * cell, (point.y - picture.firstRow) * cell,
                                 cell - 1, cell - 1);
        painter.setFont(uiFont(12));
        painter.setPen(theme.muted);
        painter.drawText(half, Qt::AlignHCenter | Qt::AlignBottom,
                         names[side].left(20) + '\n' +
                             tr("piece %1  ·  %2").arg(piece).arg(formatCount(states[side].score)));
    }
    painter.end();
    m_comparison->setPixmap(pixmap);
}

void BranchesPane::hideEvent(QHideEvent* /*event*/)
{
    m_board.setOutline(BoardSource::Layer::Difference, {});
}

bool BranchesPane::eventFilter(QObject* target, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (key.key() != Qt::Key_Delete && (key.key() != Qt::Key_F2 || target != m_tree))
        return false;
    if (key.isAutoRepeat())
        return true;
    if (target == m_bookmarks)
        removeSelectedBookmark();
    else if (key.key() == Qt::Key_F2)
        renameSelected();
    else if (m_delete->isEnabled())
        deleteSelected();
    return true;
}

void BranchesPane::removeSelectedBookmark()
{
    if (const auto frame = selectedBookmark())
        session().edit([&](Game& game) { game.removeBookmark(*frame); });
}

const Branch* BranchesPane::selected() const
{
    return m_tree->currentItem() != nullptr
               ? engine().game().find(
                     BranchId{m_tree->currentItem()->data(0, Qt::UserRole).toInt()})
               : nullptr;
}

std::optional<Frame> BranchesPane::selectedBookmark() const
{
    return m_bookmarks->currentItem() != nullptr
               ? std::optional(m_bookmarks->currentItem()->data(0, Qt::UserRole).toInt())
               : std::nullopt;
}

void BranchesPane::switchToSelected()
{
    if (const Branch* branch = selected();
        branch != nullptr && branch != &engine().game().current())
        session().edit([id = branch->id](Game& game) { game.switchTo(id); });
}

void BranchesPane::renameSelected()
{
    if (selected() == nullptr)
        return;
    const BranchId id = selected()->id;
    const QString name = QInputDialog::getText(this, tr("Rename the branch"), tr("Name"),
                                               QLineEdit::Normal, toQt(selected()->name))
                             .simplified()
                             .left(maxNameLength);
    if (!name.isEmpty())
        session().edit([&](Game& game) { game.rename(id, name.toStdString()); });
}

void BranchesPane::deleteSelected()
{
    if (const Branch* branch = selected())
        session().edit([id = branch->id](Game& game) { game.remove(id); });
}
} // namespace sf
