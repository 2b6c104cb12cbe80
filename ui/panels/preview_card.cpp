#include "panels/preview_card.h"

#include "board/board_painter.h"

namespace sf {
namespace {
constexpr int firstSlot = 74;
constexpr int laterSlot = 46;
} // namespace

PreviewCard::PreviewCard(const View& view, Kind kind, QWidget* parent)
    : Card(view, kind == Kind::Next ? tr("Next") : tr("Hold"),
           kind == Kind::Next ? tr("The pieces to come") : tr("The piece on hold"), parent),
      m_kind(kind)
{}

int PreviewCard::designHeight() const
{
    return m_content.count == 0 ? 0
                                : titleHeight + firstSlot + (m_content.count - 1) * laterSlot + 8;
}

void PreviewCard::present(const GameState& state)
{
    const Traits traits = traitsOf(state.setup);
    Content content = m_kind == Kind::Next
                          ? Content{state.next, traits.shownPreviews, state.piece.set}
                          : Content{{state.hold},
                                    traits.buttons.has(Button::Hold) ? 1 : 0,
                                    state.piece.set,
                                    state.holdUsed};
    if (state.setup.drills.has(Drill::HiddenNext) && !state.ended())
        content.pieces.fill(Tetromino::None);
    if (std::exchange(m_content, content) == content)
        return;
    QString letters;
    for (int i = 0; i < content.count; ++i)
        letters += letterOf(content.pieces[i]);
    setAccessibleDescription(letters);
    updateArea(
        {padding, titleHeight, designWidth - 2 * padding, designHeight() - titleHeight - 8.0});
}

void PreviewCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    // Drawn in the screen's own pixels, so that the blocks stay crisp.
    const QTransform toPixels =
        painter.transform() * QTransform::fromScale(devicePixelRatioF(), devicePixelRatioF());
    painter.setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    painter.setOpacity(m_content.dimmed ? 0.35 : 1);
    double top = titleHeight;
    for (int i = 0; i < m_content.count; ++i) {
        const Tetromino type = m_content.pieces[i];
        const double side = i == 0 ? 28 : 18;
        const double slot = i == 0 ? firstSlot : laterSlot;
        const QPointF centre(designWidth / 2.0, std::exchange(top, top + slot) + slot / 2 - 3);
        if (type == Tetromino::None)
            continue;
        const QPixmap pixmap =
            piecePixmap({type, m_content.set}, std::max(qRound(side * toPixels.m11()), 1), theme());
        painter.drawPixmap(toPixels.map(centre).toPoint() - pixmap.rect().center(), pixmap);
    }
}
} // namespace sf
