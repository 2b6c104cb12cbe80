#pragma once

#include "board/view.h"
#include "panels/lettering.h"

#include <QPainter>
#include <QWidget>

#include <map>

namespace sf {
/// A titled side panel. It is drawn on a grid `designWidth` wide and scaled to its real size, so
/// panels grow with the board. It is repainted only when its content changes.
class Card : public QWidget {
    Q_OBJECT

public:
    static constexpr int designWidth = 180;
    static constexpr int padding = 14;
    static constexpr int titleHeight = 32;

    Card(const View& view, const QString& title, const QString& tip, QWidget* parent);
    /// On the design grid; 0 for a panel that has no place in this game.
    virtual int designHeight() const = 0;
    /// Reads what the panel shows from a frame.
    virtual void present(const GameState& state) = 0;

protected:
    const Theme& theme() const { return m_view.theme(); }

    const Preferences& preferences() const { return m_view.preferences; }

    BoardSource::Activity activity() const { return m_view.board.activity(); }

    DrillScore drillScore() const { return m_view.board.drillScore(); }

    /// Whether an optional panel is on. They all tell of play, so none has a place in the editor.
    bool isOn(Option option) const
    {
        return m_view.preferences.shows(option) && activity() != BoardSource::Activity::Drafting;
    }

    /// Draws one line in the painter's pen, at the left or right of `box`. `pixels` is its size.
    void paintText(QPainter& painter, const QRectF& box, Qt::AlignmentFlag side,
                   const QString& text, int pixels, QFont::Weight weight = QFont::Normal) const;
    /// Repaints a part of the design grid.
    void updateArea(const QRectF& area);
    /// `area` is the part of the design grid that needs it.
    virtual void paintContent(QPainter& painter, const QRectF& area) const = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    double zoom() const { return static_cast<double>(width()) / designWidth; }

    View m_view;
    QString m_title;
    mutable std::map<std::pair<int, QFont::Weight>, Lettering> m_letterings;
};

using CardColumn = std::vector<Card*>;

/// On the design grid, with the gaps between the cards.
int designHeightOf(const CardColumn& column);
/// Stacks the cards that have a place in this game, and hides the others.
void placeColumn(const CardColumn& column, QPoint corner, double zoom, bool shown = true);
} // namespace sf
