#pragma once

#include "board/board_painter.h"
#include "board/view.h"

#include <QWidget>

namespace sf {
/// Paints a board, and reports what the mouse does to its cells. Points are the memory's.
class Playfield : public QWidget {
    Q_OBJECT

public:
    static constexpr int frameWidth = 4;

    explicit Playfield(const View& view, QWidget* parent = nullptr);

    const Picture& picture() const { return m_picture; }

    /// The largest size with whole square cells that fits in `room`.
    QSize sizeWithin(QSize room) const;
    QRectF rectOf(Point cell) const;
    std::optional<Point> cellAt(QPointF position) const;
signals:
    /// The number of rows or columns has changed.
    void shapeChanged();
    void pointed(std::optional<sf::Point> cell);
    void pressed(sf::Point cell, Qt::MouseButton button);
    void dragged(sf::Point cell);
    void released(Qt::MouseButton button);
    void wheeled(int notches);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showPicture();
    void restyle();
    int cellPixelsWithin(QSize room) const;
    /// Of the cells, in device pixels.
    QRect boardPixels() const;
    void updateCell(Point cell);
    /// It warns of danger, and answers a tetris, a spin or a perfect clear.
    QColor frameColour() const;
    QPainterPath shapeOf(std::span<const Point> cells) const;
    void paintPlan(QPainter& painter) const;
    void paintOutlines(QPainter& painter) const;

    View m_view;
    BoardPainter m_painter;
    Picture m_picture;

    std::optional<Point> m_pointed;
    QColor m_frameColour;
    int m_wheelAngle = 0;
};
} // namespace sf
