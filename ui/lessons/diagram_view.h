#pragma once

#include "review/diagram.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// Paints a diagram. The stack is dim, with garbage in grey. The player's pieces are in the accent
/// colour, and the coach's are green.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Played, Better, Opponent };
    enum class Detail : std::uint8_t { Thumbnail, Full };

    DiagramView(const Preferences& preferences, Side side, Detail detail);

    void setDiagram(const Diagram& diagram, int topRow);
    /// For the opponent's board, which is hidden outside a match.
    void setOrHide(const std::optional<Diagram>& diagram);
    void setCaption(const QString& caption);
    /// Outlines the piece where it is on the frame on show.
    void setFalling(const std::optional<Piece>& piece);
    QRectF rectOf(Point cell) const;

signals:
    void pointed(sf::Point cell);
    void pressed(sf::Point cell, Qt::MouseButton button);
    void released(Qt::MouseButton button);
    void wheeled(int notches);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Point cellAt(QPointF position) const;
    void paintCell(QPainter& painter, Point cell, const QColor& colour) const;
    /// The pieces that follow, the marks and the waiting garbage.
    void paintNotes(QPainter& painter, const QColor& colour) const;

    const Preferences& m_preferences;
    Side m_side;
    Detail m_detail;
    Diagram m_diagram;
    int m_topRow = 0;
    QString m_caption;
    std::optional<Piece> m_falling;
};
} // namespace sf
