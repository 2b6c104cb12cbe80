#include "debugger/menu_frames_dialog.h"

#include "formats/json.h"
#include "formats/text.h"
#include "history/input_edits.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace sf {
namespace {
/// Frames down, and the NES pad's buttons across.
class MenuFrames : public QAbstractTableModel {
public:
    explicit MenuFrames(std::span<const Buttons> frames) : m_frames(frames.begin(), frames.end()) {}

    const std::vector<Buttons>& frames() const { return m_frames; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_frames.size());
    }

    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 8; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        return role == Qt::DisplayRole &&
                       m_frames[index.row()].has(allButtonNames[index.column()].button)
                   ? "■"
                   : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return orientation == Qt::Vertical
                   ? QString::number(section + 1)
                   : QStringList{"→", "←", "↓", "↑", QObject::tr("Start"), QObject::tr("Select"),
                                 "B", "A"}
                         .at(section);
    }

    void toggle(const QModelIndex& index)
    {
        Buttons& buttons = m_frames[index.row()];
        buttons = Buttons::fromBits(buttons.bits() ^
                                    Buttons(allButtonNames[index.column()].button).bits());
        emit dataChanged(index, index);
    }

    void insertAt(int row)
    {
        beginInsertRows({}, row, row);
        m_frames.emplace(m_frames.begin() + row);
        endInsertRows();
    }

    void removeAt(int row)
    {
        if (m_frames.size() == 1)
            return;
        beginRemoveRows({}, row, row);
        m_frames.erase(m_frames.begin() + row);
        endRemoveRows();
    }

private:
    std::vector<Buttons> m_frames;
};

QString outcomeOf(const Game& game)
{
    const GameState first = game.timeline().at(game.timeline().first());
    return QObject::tr("%1 starts on frame %2, on level %3, with %4 and then %5.")
        .arg(modeOf(game.setup()), QString::number(first.frame), QString::number(first.level),
             QString(letterOf(first.piece.type)), QString(letterOf(first.next[0])));
}

QTableView* makeFrameTable(MenuFrames& frames)
{
    auto* table = described(new QTableView, QObject::tr("Menu frames"),
                            QObject::tr("Click a box to press or release its button"));
    table->setModel(&frames);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setDefaultSectionSize(20);
    table->setCurrentIndex(frames.index(frames.rowCount({}) - 1, 0));
    QObject::connect(table, &QTableView::clicked, &frames, &MenuFrames::toggle);
    return table;
}
} // namespace

void editMenuFrames(Session& session, QWidget* window)
{
    session.transport().stop();
    MenuFrames frames(session.game().menuButtons());
    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Menu frames"));
    dialog.resize(520, 520);
    QTableView* table = makeFrameTable(frames);
    QLabel* outcome = makeParagraph({}, Role::Plain);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const QPushButton* insert =
        buttons->addButton(QObject::tr("Insert a frame"), QDialogButtonBox::ActionRole);
    const QPushButton* remove =
        buttons->addButton(QObject::tr("Delete it"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeParagraph(QObject::tr(
        "The result opens as a new game, with the same inputs from its first frame on.")));
    layout->addWidget(table, 1);
    layout->addWidget(outcome);
    layout->addWidget(buttons);

    const Game firstFrame{Timeline(session.game().setup())};
    const auto tryOut = [&] {
        QStringList problems;
        tolerate(problems, [&] {
            outcome->setText(outcomeOf(withMenuButtons(firstFrame, frames.frames())));
        });
        if (!problems.isEmpty())
            outcome->setText(QObject::tr("This cannot be used: %1.").arg(problems.first()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(problems.isEmpty());
    };
    const auto row = [table] { return std::max(table->currentIndex().row(), 0); };
    QObject::connect(&frames, &MenuFrames::dataChanged, &dialog, tryOut);
    QObject::connect(&frames, &MenuFrames::rowsInserted, &dialog, tryOut);
    QObject::connect(&frames, &MenuFrames::rowsRemoved, &dialog, tryOut);
    QObject::connect(insert, &QPushButton::clicked, &dialog, [&] { frames.insertAt(row()); });
    QObject::connect(remove, &QPushButton::clicked, &dialog, [&] { frames.removeAt(row()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    tryOut();
    if (dialog.exec() == QDialog::Accepted &&
        !std::ranges::equal(frames.frames(), session.game().menuButtons()))
        session.openVariant([&] { return withMenuButtons(session.game(), frames.frames()); });
}
} // namespace sf
