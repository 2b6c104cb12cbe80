#include "panels/rival_panel.h"

#include "panels/preview_card.h"
#include "panels/streak_card.h"
#include "rules/options.h"
#include "theme/widgets.h"

#include <QLabel>

namespace sf {
namespace {
constexpr int captionHeight = 42;
constexpr int besideBoard = 8;
constexpr int garbageGap = 12;
/// The cards' width, as a share of the board's.
constexpr double cardShare = 0.62;
} // namespace

RivalPanel::RivalPanel(const RivalBoard& board, const Preferences& preferences)
    : m_board(board), m_playfield(new Playfield({board, preferences}, this)),
      m_garbage(new GarbageBar({board, preferences}, m_playfield, this)),
      m_caption(makeLabel({}, Role::Muted)),
      m_cards{new PreviewCard({board, preferences}, PreviewCard::Kind::Hold, this),
              new PreviewCard({board, preferences}, PreviewCard::Kind::Next, this),
              new StreakCard({board, preferences}, this)}
{
    m_playfield->setAccessibleName(tr("The opponent's board"));
    m_playfield->setFocusPolicy(Qt::NoFocus);
    for (Card* card : m_cards)
        card->setAccessibleName(tr("The opponent's %1").arg(card->accessibleName().toLower()));
    m_caption->setParent(this);
    m_caption->setAlignment(Qt::AlignCenter);
    connect(&board, &RivalBoard::tick, this, &RivalPanel::present);
    connect(&board, &RivalBoard::playerChanged, this, &RivalPanel::present);
}

QSize RivalPanel::sizeWithin(QSize room) const
{
    if (!m_board.player())
        return {0, 0};
    const QSize board = m_playfield->sizeWithin(
        {qRound((room.width() - besideBoard - garbageGap) / (1 + cardShare)),
         room.height() - captionHeight});
    return {qRound(board.width() * (1 + cardShare)) + besideBoard + garbageGap,
            board.height() + captionHeight};
}

void RivalPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_playfield->setGeometry(garbageGap, 0,
                             qRound((width() - besideBoard - garbageGap) / (1 + cardShare)),
                             height() - captionHeight);
    m_garbage->standBeside(garbageGap);
    present();
}

void RivalPanel::present()
{
    if (!m_board.player())
        return;
    for (Card* card : m_cards)
        card->present(m_board.state());
    const int left = garbageGap + m_playfield->width() + besideBoard;
    placeColumn(m_cards, {left, 0},
                std::min(1.0 * (width() - left) / Card::designWidth,
                         1.0 * m_playfield->height() / std::max(designHeightOf(m_cards), 1)));
    showCaption();
}

void RivalPanel::showCaption()
{
    const RoundScore score = roundScoreOf(m_board.state());
    const QString attack = tr("attack %L1").arg(m_board.state().tally.attack);
    const QString standing =
        m_board.hasRunOut() ? tr("The recording has ended")
        : score.needed > 1 ? tr("%1 of %2 rounds · %3").arg(score.won).arg(score.needed).arg(attack)
                           : attack;
    const QFontMetrics metrics = m_caption->fontMetrics();
    const int room = width() - garbageGap;
    m_caption->setText(metrics.elidedText(*m_board.player(), Qt::ElideRight, room) + u'\n' +
                       metrics.elidedText(standing, Qt::ElideRight, room));
    // Words that are wider than the board run on under the cards.
    m_caption->setGeometry(garbageGap, m_playfield->height(),
                           std::max(m_playfield->width(), m_caption->sizeHint().width()),
                           captionHeight);
}
} // namespace sf
