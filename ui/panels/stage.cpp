#include "panels/stage.h"

#include "panels/buttons_card.h"
#include "panels/callout_card.h"
#include "panels/keys_card.h"
#include "panels/piece_counts_card.h"
#include "panels/preview_card.h"
#include "panels/splits_card.h"
#include "panels/statistics_card.h"
#include "panels/streak_card.h"
#include "panels/value_card.h"

namespace sf {
Stage::Stage(const View& view, MessageCard* message, RivalPanel* rival)
    : m_view(view), m_playfield(new Playfield(view, this)),
      m_garbage(new GarbageBar(view, m_playfield, this)),
      m_left{new PreviewCard(view, PreviewCard::Kind::Hold, this),
             new CalloutCard(view, this),
             new StreakCard(view, this),
             new StatisticsCard(view, this),
             new SplitsCard(view, this),
             new PieceCountsCard(view, this),
             new ButtonsCard(view, this),
             new KeysCard(view, this)},
      m_right{new PreviewCard(view, PreviewCard::Kind::Next, this)}, m_message(message),
      m_rival(rival)
{
    using enum Counter;
    for (const Counter kind :
         {Score, Pace, Tower, SetUps, Charge, Level, Attack, Lines, Clock, LinesLeft})
        m_right.push_back(new ValueCard(view, kind, this));

    rival->setParent(this);
    connect(&rival->board(), &RivalBoard::playerChanged, this, &Stage::arrange);
    message->setParent(this);
    message->refresh();
    connect(&view.board, &BoardSource::tick, this, &Stage::present);
    connect(&view.preferences, &Preferences::changed, this, &Stage::arrange);
    connect(m_playfield, &Playfield::shapeChanged, this, &Stage::arrange);
    connect(m_message, &MessageCard::resized, this, &Stage::placeMessage);
    present();
}

void Stage::present()
{
    const GameState& state = m_view.board.state();
    for (const CardColumn* column : {&m_left, &m_right})
        for (Card* card : *column)
            card->present(state);
    std::vector<int> heights;
    for (const CardColumn* column : {&m_left, &m_right})
        for (const Card* card : *column)
            heights.push_back(card->designHeight());
    if (std::exchange(m_designHeights, heights) != heights)
        arrange();
}

void Stage::arrange()
{
    constexpr int fullColumn = 530;
    constexpr double columnWidth = Card::designWidth + 16;
    constexpr int rivalGap = 32;
    const int rivalWidth = width() * 34 / 100;
    const QSize rival = m_rival->sizeWithin({rivalWidth, height()});
    const QRect room = rect().adjusted(0, 0, rival.isEmpty() ? 0 : -rival.width() - rivalGap, 0);

    QSize board = m_playfield->sizeWithin(room.size());
    // In a narrow window the panels shrink first, then the left ones go, and last the board
    // shrinks.
    constexpr double smallestZoom = 0.68;
    const bool bothSides = room.width() - board.width() >= 2 * columnWidth * smallestZoom;
    const int sides = bothSides ? 2 : 1;
    // The hold is part of the game, so it moves to the right rather than go.
    CardColumn left = m_left;
    CardColumn right = m_right;
    if (!bothSides) {
        right.insert(right.begin(), left.front());
        left.erase(left.begin());
    }
    const int tallest = std::max({designHeightOf(left), designHeightOf(right), fullColumn});
    const double zoom =
        std::min(1.0 * board.height() / tallest,
                 std::max((room.width() - board.width()) / (sides * columnWidth), smallestZoom));
    const int side = qRound(columnWidth * zoom);
    board = m_playfield->sizeWithin(room.size() - QSize(sides * side, 0));
    const QPoint corner(room.x() + (room.width() - board.width() - (bothSides ? 0 : side)) / 2,
                        room.y() +
                            (room.height() - std::max(board.height(), qRound(tallest * zoom))) / 2);
    m_playfield->setGeometry(QRect(corner, board));
    m_garbage->standBeside(qRound(16 * zoom));
    placeColumn(left, corner - QPoint(side, 0), zoom, bothSides);
    placeColumn(right, corner + QPoint(board.width() + side - qRound(Card::designWidth * zoom), 0),
                zoom, true);
    m_rival->setGeometry({corner + QPoint(board.width() + side + rivalGap, 0),
                          m_rival->sizeWithin({rivalWidth, height() - corner.y()})});
    m_rival->setHidden(rival.isEmpty());
    placeMessage();
}

void Stage::placeMessage()
{
    const QRect board = m_playfield->geometry();
    const int spare = board.height() - m_message->height();
    m_message->move(
        std::max(board.center().x() - m_message->width() / 2 + 1, 0),
        board.y() + (m_message->isCaption() ? std::min(board.height() / 5, spare) : spare * 2 / 5));
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}
} // namespace sf
