#pragma once

#include "review/chart.h"
#include "review/diagram.h"

/// The parts of a report as SVG, small enough for a page to hold every piece of a game.
namespace sf::html {
inline constexpr const char* playedColour = "#5aa9ff";
inline constexpr const char* bestColour = "#5ccb6b";

/// Every text reaches the page through this.
inline QString element(const char* name, const QString& text)
{
    return QString("<%1>%2</%1>").arg(name, text.toHtmlEscaped());
}

QString pieceDrawing(Piece piece);
/// From row `top` down. The move is in `colour`.
QString boardDrawing(const Diagram& diagram, int top, const char* colour);
QString chartDrawing(const Chart& chart);
} // namespace sf::html
