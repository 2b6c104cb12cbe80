#include "debugger/memory_pane.h"

#include "theme/widgets.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace sf {
namespace {
QString maskText(Piece piece)
{
    const int size = boxOf(piece.set, piece.type).size;
    const QString bits = QString::number(maskOf(piece.set, piece.type, piece.turn), 2)
                             .rightJustified(qsizetype{size} * size, u'0');
    QStringList rows;
    for (qsizetype row = 0; row < size; ++row)
        rows << bits.mid(row * size, size);
    const unsigned turnXor = maskOf(piece.set, piece.type, 0) ^ maskOf(piece.set, piece.type, 3);
    return QObject::tr("mask %1   xor %2").arg(rows.join(u' ')).arg(turnXor);
}
} // namespace

MemoryPane::MemoryPane(Session& session, const Preferences& preferences, BoardSource& board)
    : Pane(session, preferences), m_board(board), m_view(new MemoryView(preferences)),
      m_mask(makeLabel({}, Role::Muted)),
      m_writer(makeButton(tr("Go to the frame that wrote this"),
                          tr("First click a filled cell, on the board or here")))
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_view);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_mask->setFont(monoFont(12));
    m_mask->setToolTip(tr(
        "The piece's bits in its box, and the number that turns its spawn mask a quarter by XOR"));
    m_writer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_mask);
    layout->addWidget(m_writer);

    connect(m_view, &MemoryView::pointed, this, &MemoryPane::point);
    connect(m_view, &MemoryView::chosen, this, &MemoryPane::choose);
    connect(m_view, &MemoryView::activated, this, &MemoryPane::goToWriter);

    connect(m_writer, &QToolButton::clicked, this, [this] { goToWriter(m_chosen); });
    connect(&session, &Session::replaced, this, [this] {
        m_chosen.reset();
        point(std::nullopt);
    });
}

void MemoryPane::frameChanged()
{
    m_view->showFrame(engine().state(), engine().timeline().at(engine().state().frame - 1));
    m_mask->setText(maskText(engine().state().piece));
    m_writer->setEnabled(isFilled(m_chosen));
}

void MemoryPane::hideEvent(QHideEvent* /*event*/)
{
    m_chosen.reset();
    m_view->setPointed(std::nullopt);
    if (session().mode() != Mode::Edit) // There the pointer's outline is the editor's cursor.
        m_board.setOutline(BoardSource::Layer::Pointer, {});
}

void MemoryPane::point(std::optional<Point> cell)
{
    if (!isVisible())
        return;
    if (!cell)
        cell = m_chosen;
    m_view->setPointed(cell);
    m_board.setOutline(BoardSource::Layer::Pointer,
                       cell ? std::vector{*cell} : std::vector<Point>());
}

void MemoryPane::choose(Point cell)
{
    if (!isVisible())
        return;
    m_chosen = cell;
    point(cell);
    frameChanged();
}

bool MemoryPane::isFilled(std::optional<Point> cell) const
{
    return cell && engine().state().memory[*cell] != emptyCell;
}

void MemoryPane::goToWriter(std::optional<Point> cell)
{
    const auto frame =
        cell ? frameThatWrote(engine().timeline(), engine().state().frame, *cell) : std::nullopt;
    if (!frame)
        return;
    m_chosen.reset();
    point(std::nullopt);
    session().transport().seek(*frame);
    frameChanged();
}
} // namespace sf
