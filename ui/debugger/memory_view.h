#pragma once

#include "rules/rule_set.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// The board's bytes beside the state's fields, with what changed since the last frame marked.
class MemoryView : public QWidget {
    Q_OBJECT

public:
    explicit MemoryView(const Preferences& preferences);
    void showFrame(const GameState& state, const GameState& before);

    /// Marks a cell's byte.
    void setPointed(std::optional<Point> cell)
    {
        m_pointed = cell;
        update();
    }

    std::optional<Point> pointedCell() const { return m_pointed; }

    QRect rectOf(Point cell) const;
    QStringList changedFields() const;
signals:
    void pointed(std::optional<sf::Point> cell);
    void chosen(sf::Point cell);
    void activated(sf::Point cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<Point> cellAt(QPoint position) const;
    QRect fieldRect(std::size_t index) const;

    int byteCount() const { return static_cast<int>(m_now.memory.bytes().size()); }

    bool changed(const Field& field) const
    {
        return field.name != "frame" && field.read(m_now) != field.read(m_before);
    }

    void paintBytes(QPainter& painter) const;
    void paintFields(QPainter& painter) const;

    const Preferences& m_preferences;
    GameState m_now;
    GameState m_before;
    std::vector<Field> m_fields;
    std::optional<Point> m_pointed;
    int m_firstRow = 0;
};
} // namespace sf
