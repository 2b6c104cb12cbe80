#include "playfield/playfield.h"

#include "rules/standing.h"

#include <QPaintEvent>
#include <QPainterPath>

namespace sf {
Playfield::Playfield(const View& view, QWidget* parent)
    : QWidget(parent), m_view(view), m_picture(view.board.picture())
{
    setAccessibleName(tr("Playfield"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&view.board, &BoardSource::boardChanged, this, &Playfield::showPicture);
    connect(&view.board, &BoardSource::outlineChanged, this,
            [this](const std::vector<Point>& cells) {
                for (const Point cell : cells)
                    updateCell(cell);
            });
    connect(&view.board, &BoardSource::tick, this, [this] {
        if (m_painter.style().ghost != m_view.preferences.showsGhostIn(m_view.board.state().setup))
            restyle();
        if (const QColor colour = frameColour(); std::exchange(m_frameColour, colour) != colour)
            update(
                QRegion(rect()) -
                QRectF(rectOf({0, m_picture.firstRow}).topLeft(),
                       rectOf({m_picture.columns, m_picture.firstRow + m_picture.rows}).topLeft())
                    .toRect()
                    .adjusted(1, 1, -1, -1));
    });
    connect(&view.preferences, &Preferences::changed, this, &Playfield::restyle);
    connect(&view.preferences, &Preferences::themeChanged, this, &Playfield::restyle);
    restyle();
}

void Playfield::showPicture()
{
    Picture picture = m_view.board.picture();
    if (const std::optional<Piece>& stamp = m_view.board.stamp())
        for (const Point cell : stamp->cells())
            if (picture.contains(cell))
                picture[cell] = {cellOf(stamp->type), Tile::Look::Preview};
    if (m_view.preferences.has(Option::ReducedMotion))
        for (Tile& tile : picture.tiles)
            tile.glow = 0;
    const Picture before = std::exchange(m_picture, picture);
    if (before.columns != picture.columns || before.rows != picture.rows ||
        before.firstRow != picture.firstRow) {
        emit shapeChanged();
        restyle();
        return;
    }

    // One rectangle round the changes is cheaper for the window system than many small ones, but
    // the piece and its ghost are far apart, so each run of changed rows gets its own.
    QRectF changed;
    for (int y = picture.firstRow; y <= picture.firstRow + picture.rows; ++y) {
        QRectF row;
        for (int x = 0; picture.contains({x, y}); ++x)
            if (picture[{x, y}] != before[{x, y}])
                row |= rectOf({x, y});
        if (row.isNull() && !changed.isNull())
            update(std::exchange(changed, {}).toAlignedRect());
        changed |= row;
    }
}

void Playfield::updateCell(Point cell)
{
    update(rectOf(cell).toAlignedRect().adjusted(-3, -3, 3, 3));
}

void Playfield::restyle()
{
    const Preferences& preferences = m_view.preferences;
    m_painter.setStyle(
        {preferences.theme(), cellPixelsWithin(size()), preferences.has(Option::Grid),
         preferences.showsGhostIn(m_view.board.state().setup), preferences.has(Option::Flashing)});
    update();
}

int Playfield::cellPixelsWithin(QSize room) const
{
    const QSizeF pixels = QSizeF(room - QSize(2, 2) * frameWidth) * devicePixelRatioF();
    return std::max(static_cast<int>(std::min(pixels.width() / m_picture.columns,
                                              pixels.height() / m_picture.rows)),
                    2);
}

QSize Playfield::sizeWithin(QSize room) const
{
    const double cell = cellPixelsWithin(room) / devicePixelRatioF();
    return QSize(qCeil(cell * m_picture.columns), qCeil(cell * m_picture.rows)) +
           QSize(2, 2) * frameWidth;
}

QRect Playfield::boardPixels() const
{
    const QSize board = QSize(m_picture.columns, m_picture.rows) * m_painter.style().cellPixels;
    const QSize spare = size() * devicePixelRatioF() - board;
    return {QPoint(spare.width() / 2, spare.height() / 2), board};
}

QRectF Playfield::rectOf(Point cell) const
{
    const double side = m_painter.style().cellPixels;
    const QPointF corner =
        boardPixels().topLeft() + QPointF(cell.x, cell.y - m_picture.firstRow) * side;
    return {corner / devicePixelRatioF(), QSizeF(side, side) / devicePixelRatioF()};
}

std::optional<Point> Playfield::cellAt(QPointF position) const
{
    const QPointF inCells =
        (position * devicePixelRatioF() - boardPixels().topLeft()) / m_painter.style().cellPixels;
    const Point cell{qFloor(inCells.x()), qFloor(inCells.y()) + m_picture.firstRow};
    return m_picture.contains(cell) ? std::optional(cell) : std::nullopt;
}

void Playfield::paintEvent(QPaintEvent* event)
{
    // The scale changes without a resize when the window moves to another screen.
    if (m_painter.style().cellPixels != cellPixelsWithin(size()))
        restyle();
    const Theme& theme = m_view.theme();
    const double scale = devicePixelRatioF();
    const QRect board = boardPixels();
    const QRectF inside(QPointF(board.topLeft()) / scale, QSizeF(board.size()) / scale);
    QPainter painter(this);
    if (!inside.contains(event->rect())) {
        painter.save();
        painter.setClipRegion(QRegion(rect()) - inside.toAlignedRect().adjusted(1, 1, -1, -1));
        painter.fillRect(rect(), theme.window);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(frameColour(), 2));
        painter.setBrush(theme.well);
        painter.drawRoundedRect(inside.adjusted(-3, -3, 3, 3), 7, 7);
        painter.restore();
    }
    painter.scale(1 / scale, 1 / scale);
    painter.translate(board.topLeft());
    for (const QRect& area : event->region())
        m_painter.paint(painter, m_picture,
                        QRectF(QPointF(area.topLeft()) * scale, QSizeF(area.size()) * scale)
                            .toAlignedRect()
                            .translated(-board.topLeft()));
    painter.resetTransform();

    paintPlan(painter);
    paintOutlines(painter);
}

QColor Playfield::frameColour() const
{
    constexpr int answerFrames = 30;
    const Theme& theme = m_view.theme();
    const GameState& state = m_view.board.state();
    if (m_view.board.activity() != BoardSource::Activity::Playing)
        return theme.faint;
    if (isNearTheTop(state))
        return theme.danger;
    const Feat& feat = state.feat;
    const int age = state.frame - feat.frame;
    const bool isSpecial = feat.perfect || feat.spin != Spin::None || std::popcount(feat.rows) == 4;
    if (!isSpecial || feat.frame == 0 || age >= answerFrames ||
        m_view.preferences.has(Option::ReducedMotion))
        return theme.faint;
    const int step = age / 10; // A few steps are cheaper to paint than a smooth fade.
    return mixed(theme.colourOf(feat), theme.faint, 10.0 * step / answerFrames);
}

QPainterPath Playfield::shapeOf(std::span<const Point> cells) const
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Point cell : cells)
        if (m_picture.contains(cell)) {
            const QRectF box = rectOf(cell);
            shape.addRect(QRectF(box.topLeft().toPoint(), box.bottomRight().toPoint()));
        }
    return shape.simplified();
}

void Playfield::paintPlan(QPainter& painter) const
{
    int number = m_view.board.plan().firstNumber;
    for (const PlannedPiece& piece : m_view.board.plan().pieces) {
        QColor colour = m_view.theme().colourOf(cellOf(piece.type));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        colour.setAlpha(45);
        painter.setBrush(colour);
        painter.drawPath(shapeOf(piece.cells));
        const QRectF label = rectOf(piece.cells[2]);
        painter.setFont(uiFont(std::max(qRound(label.height() * 0.5), 6), QFont::DemiBold));
        painter.setPen(m_view.theme().text);
        if (m_picture.contains(piece.cells[2]))
            painter.drawText(label, Qt::AlignCenter, QString::number(number));
        ++number;
    }
}

void Playfield::paintOutlines(QPainter& painter) const
{
    const Theme& theme = m_view.theme();
    const std::array colours{theme.warning, theme.danger, theme.text, theme.accent, theme.good};
    for (int layer = 0; layer < BoardSource::layerCount; ++layer) {
        const std::vector<Point>& cells =
            m_view.board.outline(static_cast<BoardSource::Layer>(layer));
        if (cells.empty())
            continue;
        QColor fill = colours[layer];
        fill.setAlpha(40);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours[layer], 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(fill);
        painter.drawPath(shapeOf(cells));
    }
}

void Playfield::resizeEvent(QResizeEvent* /*event*/)
{
    restyle();
}

void Playfield::mousePressEvent(QMouseEvent* event)
{
    if (const auto cell = cellAt(event->position()))
        emit pressed(*cell, event->button());
}

void Playfield::mouseReleaseEvent(QMouseEvent* event)
{
    emit released(event->button());
}

void Playfield::mouseMoveEvent(QMouseEvent* event)
{
    const auto cell = cellAt(event->position());
    if (std::exchange(m_pointed, cell) == cell)
        return;
    if (cell && event->buttons() != Qt::NoButton)
        emit dragged(*cell);
    emit pointed(cell);
}

void Playfield::leaveEvent(QEvent* /*event*/)
{
    m_pointed.reset();
    emit pointed(std::nullopt);
}

void Playfield::wheelEvent(QWheelEvent* event)
{
    m_wheelAngle += event->angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        emit wheeled(notches);
}
} // namespace sf
