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

QString piecesAndCountersOf(const pictures::Reading& reading)
{
    QStringList parts;
    if (reading.current != Tetromino::None)
        parts << PictureDialog::tr("Falling: %1").arg(letterOf(reading.current));
    if (reading.hold != Tetromino::None)
        parts << PictureDialog::tr("Hold: %1").arg(letterOf(reading.hold));
    if (!reading.queue.empty())
        parts << PictureDialog::tr("Next: %1").arg(lettersOf(reading.queue));
    if (reading.counters.lines)
        parts << PictureDialog::tr("Lines: %1").arg(*reading.counters.lines);
    if (reading.counters.score)
        parts << PictureDialog::tr("Score: %L1").arg(*reading.counters.score);
    return parts.join("   ");
}
} // namespace

PictureDialog::PictureDialog(const pictures::Screenshot& screenshot, const Theme& theme,
                             QWidget* parent)
    : QDialog(parent), m_boards(screenshot.boards()), m_view(new PictureView(screenshot, theme)),
      m_help(makeParagraph()), m_pieces(makeLabel({}, Role::Muted)),
      m_board(described(new QComboBox, tr("Board"), tr("Which of the picture's boards to read"))),
      m_style(described(new QComboBox, tr("Kind of game"))),
      m_rows(described(new NumberBox, tr("Rows under the grid"))),
      m_levelLabel(makeLabel(tr("&Level"))),
      m_level(described(new QComboBox, tr("Level"), tr("The level decides how fast pieces fall")))
{
    setWindowTitle(tr("Read a screenshot"));
    if (pictures::Reading& only = m_boards.front(); only.doubt == pictures::Doubt::NoBoard) {
        only = screenshot.read(gridInTheMiddleOf(screenshot.image().size()));
        only.doubt = pictures::Doubt::NoBoard;
    }
    layOut();
    connect(m_board, &QComboBox::currentIndexChanged, this, &PictureDialog::showBoard);
    connect(m_style, &QComboBox::currentIndexChanged, this, &PictureDialog::regrid);
    connect(m_rows, &QSpinBox::valueChanged, this, &PictureDialog::regrid);
    connect(m_level, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
    connect(m_view, &PictureView::corrected, this, [this] {
        m_doubt = pictures::Doubt::None;
        if (const std::optional<int> level = m_view->reading().counters.level;
            level && m_level->currentIndex() < 0)
            m_level->setCurrentIndex(*level);
        refresh();
    });
    showBoard(0);
    if (m_boards.size() == 1 && reading().lacksLevel())
        m_level->setFocus();
}

pictures::Reading PictureDialog::reading() const
{
    pictures::Reading chosen = m_view->reading();
    if (chosen.grid.style == pictures::Style::Nes && m_level->currentIndex() >= 0)
        chosen.counters.level = m_level->currentIndex();
    return chosen;
}

void PictureDialog::layOut()
{
    constexpr int highestLevelShown = 99; // The counter has two digits.
    for (std::size_t number = 1; number <= m_boards.size(); ++number)
        m_board->addItem(tr("Board %1 of %2").arg(number).arg(m_boards.size()));
    m_style->addItems({tr("A modern game"), tr("NES")});
    m_rows->setRange(1, pictures::Grid::mostRows);
    m_rows->setSuffix(tr(" rows"));
    // The items are bare numbers, so that typing one chooses it.
    m_level->setPlaceholderText(tr("Choose"));
    for (int level = 0; level <= highestLevelShown; ++level)
        m_level->addItem(QString::number(level));
    m_level->setMinimumContentsLength(static_cast<int>(m_level->placeholderText().size()));
    m_levelLabel->setBuddy(m_level);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("Use this position"), QDialogButtonBox::AcceptRole);
    m_use->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_board, m_style, m_rows, m_levelLabel, m_level})
        row->addWidget(widget);
    row->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_help);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_pieces);
    layout->addLayout(row);
    m_board->setVisible(m_boards.size() > 1);
    resize(QSize(760, 720).boundedTo(screen()->availableSize() - QSize(20, 40)));
}

void PictureDialog::showBoard(int index)
{
    const pictures::Reading& board = m_boards[index];
    m_doubt = board.doubt;
    m_view->setReading(board);
    const QSignalBlocker styleBlocker(m_style);
    const QSignalBlocker rowsBlocker(m_rows);
    m_style->setCurrentIndex(static_cast<int>(board.grid.style));
    m_rows->setValue(board.grid.rows);
    m_level->setCurrentIndex(board.counters.level.value_or(-1));
    refresh();
}

void PictureDialog::regrid()
{
    pictures::Grid changed = m_view->reading().grid.withRows(m_rows->value());
    changed.style = static_cast<pictures::Style>(m_style->currentIndex());
    m_view->setGrid(changed);
}

void PictureDialog::refresh()
{
    const pictures::Reading shown = reading();
    const bool isReady = m_doubt == pictures::Doubt::None && !shown.lacksLevel();
    QStringList help;
    if (m_boards.size() > 1)
        help << tr("The picture shows %1 boards. Choose one below.").arg(m_boards.size());
    if (m_doubt != pictures::Doubt::None)
        help << tr("This could not be read: %1. If there is a board, drag the grid's corners onto "
                   "it, and click any wrong cell.")
                    .arg(textOf(m_doubt));
    else if (shown.lacksLevel())
        help << tr("The level could not be read from the picture. Choose it below.");
    else
        help << tr("Drag the corners if the grid is off. Click a wrong cell to change it, and "
                   "right-click to empty it.");
    m_help->setText(help.join(u' '));
    setRole(m_help, isReady ? Role::Muted : Role::Problem);
    m_pieces->setText(piecesAndCountersOf(shown));
    m_levelLabel->setVisible(shown.grid.style == pictures::Style::Nes);
    m_level->setVisible(shown.grid.style == pictures::Style::Nes);
    m_use->setEnabled(isReady);
}
} // namespace sf
