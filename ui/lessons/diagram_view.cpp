#include "lessons/diagram_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace sf {
namespace {
constexpr int diagramCaptionHeight = 20;
}

DiagramView::DiagramView(const Preferences& preferences, Side side, Detail detail)
    : m_preferences(preferences), m_side(side), m_detail(detail)
{
    setMinimumSize(44, 56);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCaption(QStringList{tr("You played"), tr("Better"),
                           detail == Detail::Thumbnail ? tr("Them")
                                                       : tr("Opponent")}[static_cast<int>(side)]);
    connect(&preferences, &Preferences::themeChanged, this, qOverload<>(&QWidget::update));
}

void DiagramView::setDiagram(const Diagram& diagram, int topRow)
{
    m_diagram = diagram;
    m_topRow = topRow;
    update();
}

void DiagramView::setOrHide(const std::optional<Diagram>& diagram)
{
    setVisible(diagram.has_value());
    if (diagram)
        setDiagram(*diagram, commonTopRow({*diagram}, 20));
}

void DiagramView::setCaption(const QString& caption)
{
    setAccessibleName(m_caption = caption);
    update();
}

void DiagramView::setFalling(const std::optional<Piece>& piece)
{
    m_falling = piece;
    update();
}

QRectF DiagramView::rectOf(Point cell) const
{
    const int room = height() - diagramCaptionHeight - (m_detail == Detail::Full ? 22 : 4);
    const double side = std::max(
        std::min((width() - 11) / m_diagram.columns(), room / (m_diagram.floor() - m_topRow)), 2);
    return {8 + side * cell.x, diagramCaptionHeight + 2 + side * (cell.y - m_topRow), side, side};
}

Point DiagramView::cellAt(QPointF position) const
{
    const QRectF first = rectOf({0, 0});
    return {
        std::clamp(qFloor((position.x() - first.x()) / first.width()), 0, m_diagram.columns() - 1),
        std::clamp(qFloor((position.y() - first.y()) / first.height()), 0, m_diagram.floor() - 1)};
}

void DiagramView::paintCell(QPainter& painter, Point cell, const QColor& colour) const
{
    const Theme& theme = m_preferences.theme();
    const QRectF box = rectOf(cell);
    const int number = m_diagram.numberAt(cell);
    const Cell letter = m_diagram.stackAt(cell);
    if (number == 0 && letter == emptyCell)
        return;
    const double gap = box.width() < 9 ? 0.3 : 0.8;
    // The stack keeps a hint of its colours, so that it can be told from garbage but not from the
    // move.
    const QColor stack =
        letter == garbageCell
            ? mixed(theme.well, theme.garbage, 0.42)
            : mixed(theme.well, mixed(theme.garbage, theme.colourOf(letter), 0.5), 0.6);
    painter.setPen(number == 1 && box.width() >= 9 ? QPen(theme.text, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(number == 0 ? stack
                                 : mixed(theme.well, colour,
                                         number == 1       ? 1
                                         : number % 2 == 0 ? 0.6
                                                           : 0.78));
    painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), box.width() / 9, box.width() / 9);
    painter.setPen(theme.text);
    if (number > 1 && m_diagram.carriesNumber(cell) && box.width() >= 9)
        painter.drawText(box, Qt::AlignCenter, QString::number(number));
}

void DiagramView::paintNotes(QPainter& painter, const QColor& colour) const
{
    const Theme& theme = m_preferences.theme();
    const double side = rectOf({}).width();
    const auto inner = [&](Point cell, double inset) {
        return rectOf(cell).adjusted(inset * side, inset * side, -inset * side, -inset * side);
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 1.2));
    for (int number = 2; const Shape& cells : m_diagram.followers) {
        for (const Point cell : cells) {
            painter.drawRoundedRect(inner(cell, 0.1), side / 9, side / 9);
            if (side >= 9)
                painter.drawText(rectOf(cell), Qt::AlignCenter, QString::number(number));
        }
        ++number;
    }
    painter.setPen(QPen(theme.danger, std::max(side / 12, 1.2)));
    for (const Point cell : m_diagram.marks) {
        const QRectF cross = inner(cell, 0.28);
        painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()),
                           QLineF(cross.topRight(), cross.bottomLeft())});
    }
    const double floor = rectOf({0, m_diagram.floor()}).top();
    const double waiting = side * std::min(m_diagram.waiting, m_diagram.floor() - m_topRow);
    painter.fillRect(QRectF(0, floor - waiting, 4, waiting), theme.danger);
}

void DiagramView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    const QColor colour =
        std::array{theme.accent, theme.good, theme.muted}[static_cast<int>(m_side)];
    const QRectF board =
        rectOf({0, m_topRow}) | rectOf({m_diagram.columns() - 1, m_diagram.floor() - 1});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(colour);
    painter.drawText(QRect(7, 0, width(), diagramCaptionHeight - 2), Qt::AlignVCenter, m_caption);
    painter.setPen(theme.faint);
    painter.setBrush(theme.well);
    painter.drawRoundedRect(board.adjusted(-1.5, -1.5, 1.5, 1.5), 4, 4);
    painter.setFont(uiFont(std::max(qRound(0.55 * rectOf({}).width()), 8), QFont::DemiBold));
    for (int y = m_topRow; y < m_diagram.floor(); ++y) {
        if (m_diagram.isFilled(y))
            painter.fillRect(
                (rectOf({0, y}) | rectOf({m_diagram.columns() - 1, y})).adjusted(-2, 0, 2, 0),
                mixed(theme.well, theme.text, 0.3));
        for (int x = 0; x < m_diagram.columns(); ++x)
            paintCell(painter, {x, y}, colour);
    }
    paintNotes(painter, colour);
    if (const std::optional<Piece> outlined = m_falling ? m_falling : m_diagram.ghost) {
        painter.setPen(QPen(theme.text, 1.4, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        for (const Point cell : outlined->cells())
            if (cell.y >= m_topRow)
                painter.drawRect(rectOf(cell).adjusted(1, 1, -1, -1));
    }
    painter.setFont(uiFont(11));
    painter.setPen(theme.muted);
    for (int x = 0; x < m_diagram.columns() && m_detail == Detail::Full; ++x) {
        const QRectF below = rectOf({x, m_diagram.floor()});
        painter.drawText(QRectF(below.x() - 4, below.y() + 3, below.width() + 8, 16),
                         Qt::AlignCenter, QString::number(x + 1));
    }
}

void DiagramView::mousePressEvent(QMouseEvent* event)
{
    emit pressed(cellAt(event->position()), event->button());
}

void DiagramView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        emit pointed(cellAt(event->position()));
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event)
{
    emit released(event->button());
}

void DiagramView::wheelEvent(QWheelEvent* event)
{
    if (event->angleDelta().y() != 0)
        emit wheeled(event->angleDelta().y() > 0 ? 1 : -1);
}
} // namespace sf
