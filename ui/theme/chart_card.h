#pragma once

#include "theme/theme.h"

#include <QPainter>

namespace sf {
/// The ground and the title of a chart. It leaves the painter smoothing, with the title's pen and
/// font, and gives the box that the title starts in.
inline QRect paintChartCard(QPainter& painter, const QRect& area, const Theme& theme,
                            const QString& title)
{
    const QRect inside = area.adjusted(14, 9, -14, -10);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(area, 8, 8);
    painter.setFont(uiFont(11, QFont::DemiBold));
    painter.setPen(theme.muted);
    painter.drawText(inside, title.toUpper());
    return inside;
}
} // namespace sf
