#pragma once

#include "playfield/board_painter.h"
#include "session/context.h"

#include <QWidget>

namespace sf {
inline std::vector<Point> cellsOf(Piece piece)
{
    const Shape cells = piece.cells();
    return {cells.begin(), cells.end()};
}

/// Paints the board, and reports what the mouse does to its cells. Points are the memory's.
class Playfield : public QWidget {
    Q_OBJECT

public:
    /// Each user of outlines has a layer, so that none clears another's.
    enum class Layer : std::uint8_t { Difference, Mistake, Hint, Pointer };

    static constexpr int frameWidth = 4;

    explicit Playfield(const Context& context, QWidget* parent = nullptr);

    const Picture& picture() const { return m_picture; }

    /// Shows this instead of the game; with nothing, the game again.
    void setOverride(const std::optional<Picture>& picture);
    void setOutline(Layer layer, const std::vector<Point>& cells);

    const std::vector<Point>& outline(Layer layer) const
    {
        return m_outlines[static_cast<int>(layer)];
    }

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
    void wheeled(int notches);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showPicture(const Picture& picture);
    void restyle();
    int cellPixelsWithin(QSize room) const;
    /// Of the cells, in device pixels.
    QRect boardPixels() const;
    void updateCell(Point cell);
    QRect calloutBox() const;
    void paintOutlines(QPainter& painter) const;

    Context m_context;
    BoardPainter m_painter;
    Picture m_picture;
    std::array<std::vector<Point>, 4> m_outlines;
    std::optional<Point> m_pointed;
    QStringList m_callouts;
    int m_wheelAngle = 0;
    bool m_overridden = false;
};
} // namespace sf
