#include "dialogs/picture_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace sf {
namespace {
constexpr double handleRadius = 6;
}

PictureView::PictureView(pictures::Screenshot screenshot, const Theme& theme)
    : m_screenshot(std::move(screenshot)), m_theme(theme)
{
    setAccessibleName(tr("The screenshot, with the cells that were read"));
    setMinimumSize(240, 240);
}

void PictureView::setReading(const pictures::Reading& reading)
{
    m_reading = reading;
    update();
}

void PictureView::setGrid(const pictures::Grid& grid)
{
    setReading(m_screenshot.read(grid));
    emit corrected();
}

QTransform PictureView::placement() const
{
    const QSizeF picture = m_screenshot.image().size();
    const double scale = std::min((width() - 4 * handleRadius) / picture.width(),
                                  (height() - 4 * handleRadius) / picture.height());
    return {scale,
            0,
            0,
            scale,
            (width() - scale * picture.width()) / 2,
            (height() - scale * picture.height()) / 2};
}

QRectF PictureView::rectOf(Point cell) const
{
    const pictures::Grid& grid = m_reading.grid;
    return placement().mapRect(QRectF(grid.left + cell.x * grid.cellWidth(),
                                      grid.top + cell.y * grid.cellHeight(), grid.cellWidth(),
                                      grid.cellHeight()));
}

QPointF PictureView::cornerAt(int corner) const
{
    const pictures::Grid& grid = m_reading.grid;
    return placement().map(QPointF((corner & 1) != 0 ? grid.right : grid.left,
                                   (corner & 2) != 0 ? grid.bottom : grid.top));
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(placement().mapRect(QRectF(m_screenshot.image().rect())),
                      m_screenshot.image());
    for (int y = 0; y < m_reading.grid.rows; ++y)
        for (int x = 0; x < pictures::Grid::columns; ++x) {
            const QRectF box = rectOf({x, y});
            const bool falls = std::ranges::count(m_reading.currentCells, Point{x, y}) > 0;
            painter.setPen(falls ? QPen(m_theme.warning, 2) : QPen(QColor(128, 160, 255, 110), 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box);
            const Cell cell = m_reading.stack[{x, y}];
            if (cell == emptyCell)
                continue;
            const double radius = 0.33 * std::min(box.width(), box.height());
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0, 0, 0, 200));
            painter.drawEllipse(box.center(), radius, radius);
            painter.setFont(uiFont(std::max(qRound(1.3 * radius), 5), QFont::Bold));
            painter.setPen(Qt::white);
            painter.drawText(box, Qt::AlignCenter, cell == garbageCell ? QChar(u'•') : QChar(cell));
        }
    painter.setPen(QPen(m_theme.onAccent, 1.5));
    painter.setBrush(m_theme.accent);
    for (int corner = 0; corner < 4; ++corner)
        painter.drawEllipse(cornerAt(corner), handleRadius, handleRadius);
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    m_dragged.reset();
    for (int corner = 0; corner < 4; ++corner)
        if (QLineF(cornerAt(corner), event->position()).length() <= handleRadius + 2)
            m_dragged = corner;
    const QRectF first = rectOf({0, 0});
    const QPointF offset = event->position() - first.topLeft();
    if (const Point cell{qFloor(offset.x() / first.width()), qFloor(offset.y() / first.height())};
        !m_dragged && m_reading.stack.contains(cell))
        changeCell(cell, event->button() == Qt::RightButton);
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragged)
        return;
    constexpr double smallest = 10;
    const QPointF place = placement().inverted().map(event->position());
    pictures::Grid grid = m_reading.grid;
    if ((*m_dragged & 1) != 0)
        grid.right = std::max(place.x(), grid.left + smallest);
    else
        grid.left = std::min(place.x(), grid.right - smallest);
    if ((*m_dragged & 2) != 0)
        grid.bottom = std::max(place.y(), grid.top + smallest);
    else
        grid.top = std::min(place.y(), grid.bottom - smallest);
    setGrid(grid);
}

void PictureView::changeCell(Point cell, bool empties)
{
    const std::string_view order = m_reading.grid.style == pictures::Style::Nes
                                       ? std::string_view("\0X", 2)
                                       : std::string_view("\0XTJZOSLI", 9);
    Cell& value = m_reading.stack[cell];
    value = empties ? emptyCell : order[(order.find(static_cast<char>(value)) + 1) % order.size()];
    update();
    emit corrected();
}
} // namespace sf
