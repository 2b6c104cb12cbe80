#include "dialogs/picture_dialog.h"

#include "formats/position/board_text.h"
#include "theme/number_box.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace sf {
namespace {
/// Something to drag into place, for a picture in which no board was found.
pictures::Grid gridInTheMiddleOf(QSizeF size)
{
    const double cell = 0.8 * std::min(size.width() / 10, size.height() / 20);
    return {size.width() / 2 - 5 * cell, size.height() / 2 - 10 * cell, size.width() / 2 + 5 * cell,
            size.height() / 2 + 10 * cell};
}
} // namespace

PictureDialog::PictureDialog(const pictures::Screenshot& screenshot, const Theme& theme,
                             QWidget* parent)
    : QDialog(parent), m_view(new PictureView(screenshot, theme))
{
    setWindowTitle(tr("Read a screenshot"));
    const pictures::Reading found = screenshot.read();
    const pictures::Grid grid = found.doubt != pictures::Doubt::NoBoard
                                    ? found.grid
                                    : gridInTheMiddleOf(screenshot.image().size());
    QLabel* help =
        found.doubt == pictures::Doubt::None
            ? makeParagraph(tr("Drag the corners if the grid is off. Click a wrong "
                               "cell to change it, and right-click to empty it."))
            : makeParagraph(tr("This picture could not be read: %1. If it shows a board, "
                               "drag the grid's corners onto it.")
                                .arg(textOf(found.doubt)),
                            Role::Problem);
    QLabel* pieces = makeLabel({}, Role::Muted);
    auto* style = described(new QComboBox, tr("Kind of game"));
    style->addItems({tr("A modern game"), tr("NES")});
    style->setCurrentIndex(static_cast<int>(grid.style));
    auto* rows = described(new NumberBox, tr("Rows under the grid"));
    rows->setRange(1, pictures::Grid::mostRows);
    rows->setSuffix(tr(" rows"));
    rows->setValue(grid.rows);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* use = buttons->addButton(tr("Use this position"), QDialogButtonBox::AcceptRole);
    use->setDefault(true);

    auto* row = new QHBoxLayout;
    row->addWidget(style);
    row->addWidget(rows);
    row->addWidget(pieces, 1);
    row->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(help);
    layout->addWidget(m_view, 1);
    layout->addLayout(row);
    resize(QSize(760, 720).boundedTo(screen()->availableSize() - QSize(20, 40)));

    const auto regrid = [this, style, rows] {
        pictures::Grid changed = reading().grid;
        changed.style = static_cast<pictures::Style>(style->currentIndex());
        // Rows come and go at the top, so that the stack stays under its cells.
        changed.top = changed.bottom - rows->value() * changed.cellHeight();
        changed.rows = rows->value();
        m_view->setGrid(changed);
    };
    connect(style, &QComboBox::currentIndexChanged, this, regrid);
    connect(rows, &QSpinBox::valueChanged, this, regrid);
    connect(m_view, &PictureView::read, pieces, [this, pieces] {
        QStringList parts;
        if (reading().current != Tetromino::None)
            parts << tr("Falling: %1").arg(letterOf(reading().current));
        if (reading().hold != Tetromino::None)
            parts << tr("Hold: %1").arg(letterOf(reading().hold));
        if (!reading().queue.empty())
            parts << tr("Next: %1").arg(lettersOf(reading().queue));
        if (const auto [score, lines, level] = reading().counters; score && lines && level)
            parts << tr("Level %1, %2 lines, %L3 points").arg(*level).arg(*lines).arg(*score);
        pieces->setText(parts.join("   "));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_view->setGrid(grid);
    // A doubtful reading can be taken only once the user has had a hand in it.
    use->setEnabled(found.doubt == pictures::Doubt::None);
    connect(m_view, &PictureView::read, use, [use] { use->setEnabled(true); });
}
} // namespace sf
