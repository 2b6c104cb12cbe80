#include "panels/garbage_bar.h"

#include <QPainter>

namespace sf {
GarbageBar::GarbageBar(const View& view, const Playfield* playfield, QWidget* parent)
    : QWidget(parent), m_view(view), m_playfield(playfield)
{
    setAccessibleName(tr("Waiting garbage"));
    setToolTip(
        tr("Garbage that will rise unless you clear or cancel it. Yellow is still on its way."));
    connect(&view.board, &BoardSource::tick, this, &GarbageBar::present);
    present();
}

void GarbageBar::standBeside(int gap)
{
    const QRect board = m_playfield->geometry();
    const int width = std::max(gap - 5, 4);
    setGeometry(board.left() - width - 2, board.top() + Playfield::frameWidth, width,
                board.height() - 2 * Playfield::frameWidth);
}

void GarbageBar::present()
{
    const GameState& state = m_view.board.state();
    setHidden(!traitsOf(state.setup).isMatch ||
              m_view.board.activity() == BoardSource::Activity::Drafting);
    std::vector<Attack> attacks;
    if (state.garbage.risingRows > 0)
        attacks.push_back({state.garbage.risingRows, true});
    for (const WaitingAttack& attack : state.garbage.waiting)
        if (attack.rows > 0)
            attacks.push_back({attack.rows, attack.due <= state.frame});
    if (std::exchange(m_attacks, attacks) != attacks)
        update();
}

void GarbageBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_view.theme();
    const double cell = m_playfield->rectOf({0, 0}).height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.faint);
    painter.setBrush(theme.well);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.setPen(Qt::NoPen);
    double bottom = height();
    for (const Attack& attack : m_attacks) {
        bottom -= attack.rows * cell;
        painter.setBrush(attack.isDue ? theme.danger : theme.warning);
        painter.drawRoundedRect(QRectF(0, bottom + 2, width(), attack.rows * cell - 2), 3, 3);
    }
}
} // namespace sf
