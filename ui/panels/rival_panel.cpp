#include "panels/rival_panel.h"

#include "theme/widgets.h"

namespace sf {
namespace {
constexpr QSize captionRoom(0, 42);
} // namespace

RivalPanel::RivalPanel(const RivalBoard& board, const Preferences& preferences)
    : m_board(board), m_playfield(new Playfield({board, preferences}, this)),
      m_caption(makeLabel({}, Role::Muted))
{
    m_playfield->setAccessibleName(tr("The opponent's board"));
    m_playfield->setFocusPolicy(Qt::NoFocus);
    m_caption->setParent(this);
    m_caption->setAlignment(Qt::AlignCenter);
    connect(&board, &RivalBoard::tick, this, &RivalPanel::showCaption);
    connect(&board, &RivalBoard::playerChanged, this, &RivalPanel::showCaption);
}

QSize RivalPanel::sizeWithin(QSize room) const
{
    return m_board.player() ? m_playfield->sizeWithin(room - captionRoom) + captionRoom
                            : QSize(0, 0);
}

void RivalPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_playfield->resize(size() - captionRoom);
    m_caption->setGeometry(0, m_playfield->height(), width(), captionRoom.height());
    showCaption();
}

void RivalPanel::showCaption()
{
    m_caption->setText(
        fontMetrics().elidedText(m_board.player().value_or(QString()), Qt::ElideRight, width()) +
        u'\n' + tr("attack %L1").arg(m_board.state().tally.attack));
}
} // namespace sf
