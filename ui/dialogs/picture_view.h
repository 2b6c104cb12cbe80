#pragma once

#include "pictures/screenshot.h"
#include "theme/theme.h"

#include <QWidget>

namespace sf {
/// A screenshot under a grid with corners to drag, and a mark on each cell that was read as filled.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView(pictures::Screenshot screenshot, const Theme& theme);

    const pictures::Reading& reading() const { return m_reading; }

    void setReading(const pictures::Reading& reading);
    /// Reads the cells afresh.
    void setGrid(const pictures::Grid& grid);
    /// In the widget.
    QRectF rectOf(Point cell) const;

signals:
    /// The grid has moved or a cell has changed, but not through `setReading`.
    void corrected();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From the picture to the widget.
    QTransform placement() const;
    /// Bit 0 of `corner` means right, and bit 1 bottom.
    QPointF cornerAt(int corner) const;
    void changeCell(Point cell, bool empties);

    pictures::Screenshot m_screenshot;
    Theme m_theme;
    pictures::Reading m_reading;
    std::optional<int> m_dragged;
};
} // namespace sf
