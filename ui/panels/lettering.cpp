#include "panels/lettering.h"

#include "theme/theme.h"

#include <QGlyphRun>

namespace sf {
Lettering::Lettering(int pixels, QFont::Weight weight)
    : m_font(uiFont(pixels, weight)), m_glyphs(QRawFont::fromFont(m_font))
{}

void Lettering::paint(QPainter& painter, const QRectF& box, Qt::AlignmentFlag side,
                      const QString& text) const
{
    const QList<quint32> indexes = m_glyphs.glyphIndexesForString(text);
    // Other scripts may need shaping, or another font.
    if (std::ranges::any_of(text, [](QChar c) { return c.unicode() > 0xff; }) ||
        indexes.isEmpty() || indexes.contains(0U)) {
        painter.setFont(m_font);
        painter.drawText(box, side | Qt::AlignVCenter, text);
        return;
    }
    QList<QPointF> places = m_glyphs.advancesForGlyphIndexes(indexes, QRawFont::UseDesignMetrics);
    QPointF pen;
    for (QPointF& place : places)
        pen += std::exchange(place, pen);
    QGlyphRun run;
    run.setRawFont(m_glyphs);
    run.setGlyphIndexes(indexes);
    run.setPositions(places);
    painter.drawGlyphRun({side == Qt::AlignRight ? box.right() - pen.x() : box.left(),
                          box.center().y() + (m_glyphs.ascent() - m_glyphs.descent()) / 2},
                         run);
}
} // namespace sf
