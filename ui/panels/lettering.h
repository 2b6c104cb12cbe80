#pragma once

#include <QPainter>
#include <QRawFont>

namespace sf {
/// Draws short lines straight from a font's glyphs. Laying text out is most of the cost of
/// repainting a panel, and its figures need no layout.
class Lettering {
public:
    Lettering(int pixels, QFont::Weight weight);
    void paint(QPainter& painter, const QRectF& box, Qt::AlignmentFlag side,
               const QString& text) const;

private:
    QFont m_font;
    QRawFont m_glyphs;
};
} // namespace sf
