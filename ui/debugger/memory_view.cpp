#include "debugger/memory_view.h"

#include "formats/text.h"
#include "rules/fields.h"
#include "rules/picture.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sf {
namespace {
constexpr QSize byteSize(19, 18);
constexpr int addressWidth = 30;
constexpr int fieldsWidth = 124;
} // namespace

MemoryView::MemoryView(const Preferences& preferences) : m_preferences(preferences)
{
    setAccessibleName(tr("Memory"));
    setAccessibleDescription(
        tr("The arrows choose a byte, and Enter goes to the frame that wrote it."));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void MemoryView::showFrame(const GameState& state, const GameState& before)
{
    if (m_fields.empty() || state.setup.rules != m_now.setup.rules)
        m_fields = fieldsOf(state.setup.rules);
    m_now = state;
    m_before = before;
    // Empty rows far above the playfield would push the stack out of sight.
    m_firstRow = pictureOf(state.memory, traitsOf(state.setup).hiddenRows).firstRow;
    setMinimumSize(rectOf({state.memory.columns(), 0}).left() + fieldsWidth + 8,
                   std::max(rectOf(state.memory.pointOf(byteCount() - 1)).bottom(),
                            fieldRect(m_fields.size()).top()) +
                       2);
    update();
}

QRect MemoryView::rectOf(Point cell) const
{
    return {
        QPoint(addressWidth + cell.x * byteSize.width(), (cell.y - m_firstRow) * byteSize.height()),
        byteSize};
}

QRect MemoryView::fieldRect(std::size_t index) const
{
    const int left = rectOf({m_now.memory.columns(), 0}).left() + 8;
    return {left, static_cast<int>(index) * byteSize.height(),
            std::min(width() - left, 2 * fieldsWidth), byteSize.height()};
}

QStringList MemoryView::changedFields() const
{
    QStringList names;
    for (const Field& field : m_fields)
        if (changed(field))
            names << toQt(field.name);
    return names;
}

std::optional<Point> MemoryView::cellAt(QPoint position) const
{
    const Point cell{(position.x() - addressWidth) / byteSize.width(),
                     position.y() / byteSize.height() + m_firstRow};
    const bool inside = position.x() >= addressWidth && position.y() >= 0 &&
                        cell.x < m_now.memory.columns() && m_now.memory.indexOf(cell) < byteCount();
    return inside ? std::optional(cell) : std::nullopt;
}

void MemoryView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBytes(painter);
    paintFields(painter);
}

void MemoryView::paintBytes(QPainter& painter) const
{
    const Theme& theme = m_preferences.theme();
    const Memory& memory = m_now.memory;
    painter.setFont(monoFont(11));
    for (int index = memory.indexOf({0, m_firstRow}); index < byteCount(); ++index) {
        const Point cell = memory.pointOf(index);
        const QRect box = rectOf(cell);
        if (cell.x == 0) {
            painter.setPen(memory.contains(cell) ? theme.muted
                                                 : mixed(theme.card, theme.muted, 0.5));
            painter.drawText(QRect(0, box.y(), addressWidth - 6, box.height()),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(index));
        }
        if (memory[cell] != m_before.memory[cell])
            painter.fillRect(box, mixed(theme.card, theme.accent, 0.25));
        painter.setPen(memory[cell] == emptyCell ? mixed(theme.card, theme.muted, 0.4)
                                                 : theme.colourOf(memory[cell]));
        painter.drawText(box, Qt::AlignCenter,
                         QString::number(memory[cell], 16).rightJustified(2, u'0').toUpper());
    }
    if (!m_pointed)
        return;
    painter.setPen(QPen(theme.accent, 1.5));
    painter.drawRoundedRect(QRectF(rectOf(*m_pointed)).adjusted(0.75, 0.75, -0.75, -0.75), 3, 3);
}

void MemoryView::paintFields(QPainter& painter) const
{
    const Theme& theme = m_preferences.theme();
    painter.setFont(monoFont(12));
    painter.setBrush(mixed(theme.card, theme.accent, 0.25));
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const Field& field = m_fields[index];
        const QRect box = fieldRect(index);
        painter.setPen(Qt::NoPen);
        if (changed(field))
            painter.drawRoundedRect(box.adjusted(0, 1, 0, 0), 4, 4);
        painter.setPen(theme.muted);
        const std::optional<int> address = addressOf(field, m_now.setup.rules);
        painter.drawText(box.adjusted(5, 0, 0, 0), Qt::AlignVCenter,
                         address ? QString::asprintf("$%02X ", *address) + toQt(field.name)
                                 : toQt(field.name));
        painter.setPen(theme.text);
        painter.drawText(box.adjusted(0, 0, -5, 0), Qt::AlignVCenter | Qt::AlignRight,
                         toQt(textOf(field, m_now)));
    }
}

bool MemoryView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip = cellAt(help->pos())
                      ? tr("Double-click a filled byte to go to the frame that wrote it")
                      : QString();
    for (std::size_t index = 0; index < m_fields.size(); ++index)
        if (fieldRect(index).contains(help->pos()))
            tip = toQt(m_fields[index].meaning);
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

void MemoryView::mouseMoveEvent(QMouseEvent* event)
{
    emit pointed(cellAt(event->position().toPoint()));
}

void MemoryView::mousePressEvent(QMouseEvent* event)
{
    if (const auto cell = cellAt(event->position().toPoint()))
        emit chosen(*cell);
}

void MemoryView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto cell = cellAt(event->position().toPoint()))
        emit activated(*cell);
}

void MemoryView::leaveEvent(QEvent* /*event*/)
{
    emit pointed(std::nullopt);
}

void MemoryView::keyPressEvent(QKeyEvent* event)
{
    Point cell = m_pointed.value_or(Point{0, m_now.memory.rows() - 1});
    switch (event->key()) {
    case Qt::Key_Left:
        --cell.x;
        break;
    case Qt::Key_Right:
        ++cell.x;
        break;
    case Qt::Key_Up:
        --cell.y;
        break;
    case Qt::Key_Down:
        ++cell.y;
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit activated(cell);
        return;
    default:
        QWidget::keyPressEvent(event);
        return;
    }
    if (m_now.memory.contains(cell))
        emit chosen(cell);
}
} // namespace sf
