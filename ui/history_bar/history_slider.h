#pragma once

#include "board/board_painter.h"
#include "qt/game_engine.h"
#include "settings/preferences.h"

#include <QAbstractSlider>

class QLabel;

namespace sf {
/// The slider over a game's frames, under a graph of the stack's height and marks for its events.
class HistorySlider : public QAbstractSlider {
    Q_OBJECT

public:
    /// A frame that someone else wants marked, and how gravely.
    struct Flag {
        Frame frame;
        bool grave;
    };

    struct Span {
        double first;
        double length;
    };

    /// The user's moves come out as `valueChanged`. While it is disabled, it shows no game.
    HistorySlider(const GameEngine& engine, const Preferences& preferences);

    void setFlags(std::vector<Flag> flags)
    {
        m_flags = std::move(flags);
        update();
    }

    /// Catches up with the engine.
    void refresh();
    /// Shows `factor` times fewer frames, keeping `anchor` in its place.
    void zoom(double factor, Frame anchor);
    void resetZoom();
    /// The frames that the width stands for.
    Span span() const;
    Frame frameAt(double x) const;
    double xOf(double frame) const;

    QSize sizeHint() const override { return {400, 68}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintHeights(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintTrack(QPainter& painter) const;
    void showPreview(QPoint position);

    int trackY() const { return height() - 9; }

    const History& history() const { return m_engine.timeline(); }

    const GameEngine& m_engine;
    const Preferences& m_preferences;
    std::optional<Span> m_zoomed;
    std::vector<Flag> m_flags;
    std::vector<Frame> m_forks;
    BoardPainter m_previewPainter;
    QLabel* m_preview = nullptr;
};
} // namespace sf
