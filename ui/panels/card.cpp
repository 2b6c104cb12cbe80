#include "panels/card.h"

#include "theme/widgets.h"

#include <QPaintEvent>

namespace sf {
namespace {
constexpr int cardGap = 12;
}

int designHeightOf(const CardColumn& column)
{
    int height = 0;
    for (const Card* card : column)
        if (card->designHeight() > 0)
            height += card->designHeight() + cardGap;
    return std::max(height - cardGap, 0);
}

void placeColumn(const CardColumn& column, QPoint corner, double zoom, bool shown)
{
    double top = corner.y();
    for (Card* card : column) {
        card->setVisible(shown && card->designHeight() > 0);
        if (card->isHidden())
            continue;
        card->setGeometry(corner.x(), qRound(top), qRound(Card::designWidth * zoom),
                          qRound(card->designHeight() * zoom));
        top += (card->designHeight() + cardGap) * zoom;
    }
}

Card::Card(const View& view, const QString& title, const QString& tip, QWidget* parent)
    : QWidget(parent), m_view(view), m_title(title.toUpper())
{
    described(this, title, tip);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view.preferences, &Preferences::themeChanged, this, qOverload<>(&QWidget::update));
}

void Card::updateArea(const QRectF& area)
{
    update(QTransform::fromScale(zoom(), zoom()).mapRect(area).toAlignedRect());
}

void Card::paintText(QPainter& painter, const QRectF& box, Qt::AlignmentFlag side,
                     const QString& text, int pixels, QFont::Weight weight) const
{
    m_letterings.try_emplace({pixels, weight}, pixels, weight)
        .first->second.paint(painter, box, side, text);
}

void Card::paintEvent(QPaintEvent* event)
{
    const double radius = 8 * zoom();
    QPainter painter(this);
    painter.setPen(Qt::NoPen);
    const bool touchesCorner =
        event->rect().left() < radius || event->rect().right() > width() - radius;
    painter.fillRect(event->rect(), touchesCorner ? theme().window : theme().card);
    painter.setRenderHint(QPainter::Antialiasing);
    if (touchesCorner) {
        painter.setBrush(theme().card);
        painter.drawRoundedRect(rect(), radius, radius);
    }
    painter.scale(zoom(), zoom());
    const QRectF area =
        QTransform::fromScale(1 / zoom(), 1 / zoom()).mapRect(QRectF(event->rect()));
    if (area.top() < titleHeight - 6) {
        painter.setFont(uiFont(11, QFont::DemiBold));
        painter.setPen(theme().muted);
        painter.drawText(QPointF(padding, 22), m_title);
    }
    paintContent(painter, area);
}
} // namespace sf
