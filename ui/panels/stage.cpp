#include "panels/stage.h"

#include "panels/buttons_card.h"
#include "panels/piece_counts_card.h"
#include "panels/preview_card.h"
#include "panels/statistics_card.h"
#include "panels/value_card.h"

namespace sf {
namespace {
constexpr int cardGap = 12;

int designHeightOf(const std::vector<Card*>& column)
{
    int height = 0;
    for (const Card* card : column)
        if (card->designHeight() > 0)
            height += card->designHeight() + cardGap;
    return std::max(height - cardGap, 0);
}

void placeColumn(const std::vector<Card*>& column, QPoint corner, double zoom, bool shown)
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
} // namespace

Stage::Stage(const Context& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_playfield(new Playfield(context, this)),
      m_left{new PreviewCard(context, PreviewCard::Kind::Hold, this),
             new StatisticsCard(context, this), new PieceCountsCard(context, this),
             new ButtonsCard(context, this)},
      m_right{new PreviewCard(context, PreviewCard::Kind::Next, this),
              new ValueCard(
                  context, tr("Score"),
                  [](const GameState& state) -> qint64 { return state.score; }, this),
              new ValueCard(
                  context, tr("Level"),
                  [](const GameState& state) -> qint64 { return state.level; }, this),
              new ValueCard(
                  context, tr("Lines"),
                  [](const GameState& state) -> qint64 { return state.lines; }, this)},
      m_message(new MessageCard(context, this))
{
    connect(&context.engine, &GameEngine::tick, this, &Stage::present);
    connect(&context.engine, &GameEngine::statusChanged, this, &Stage::present);
    connect(&context.document, &Document::modeChanged, this, &Stage::present);
    connect(&context.document, &Document::draftChanged, this, &Stage::present);
    connect(&context.preferences, &Preferences::changed, this, &Stage::arrange);
    connect(m_playfield, &Playfield::shapeChanged, this, &Stage::arrange);
    connect(m_message, &MessageCard::resized, this, &Stage::placeMessage);
    present();
}

GameState Stage::draftState() const
{
    const Draft& draft = m_context.document.draft();
    GameState state = startGame(draft.setup, draft.position);
    // Pieces that were not typed are not known until the game is played.
    std::fill(state.next.begin() +
                  std::min<std::ptrdiff_t>(draft.position.knownPreviews(), maxPreviews),
              state.next.end(), Tetromino::None);
    return state;
}

void Stage::present()
{
    const GameState state =
        m_context.document.mode() == Mode::Edit ? draftState() : m_context.engine.state();
    m_context.preferences.setColourLevel(
        state.setup.rules == Rules::Classic ? std::optional(state.level) : std::nullopt);
    for (const Column* column : {&m_left, &m_right})
        for (Card* card : *column)
            card->present(state);
    const int heights = designHeightOf(m_left) + designHeightOf(m_right);
    if (std::exchange(m_designHeights, heights) != heights)
        arrange();
}

void Stage::arrange()
{
    constexpr int fullColumn = 530;
    constexpr double columnWidth = Card::designWidth + 16;
    const QRect room = rect();
    const int tallest = std::max({designHeightOf(m_left), designHeightOf(m_right), fullColumn});
    QSize board = m_playfield->sizeWithin(room.size());
    // In a narrow window the panels shrink first, then the left ones go, and last the board
    // shrinks.
    constexpr double smallestZoom = 0.68;
    const bool bothSides = room.width() - board.width() >= 2 * columnWidth * smallestZoom;
    const int sides = bothSides ? 2 : 1;
    const double zoom =
        std::min(1.0 * board.height() / tallest,
                 std::max((room.width() - board.width()) / (sides * columnWidth), smallestZoom));
    const int side = qRound(columnWidth * zoom);
    board = m_playfield->sizeWithin(room.size() - QSize(sides * side, 0));
    const QPoint corner(room.x() + (room.width() - board.width() - (bothSides ? 0 : side)) / 2,
                        room.y() + (room.height() - board.height()) / 2);
    m_playfield->setGeometry(QRect(corner, board));
    placeColumn(m_left, corner - QPoint(side, 0), zoom, bothSides);
    placeColumn(m_right,
                corner + QPoint(board.width() + side - qRound(Card::designWidth * zoom), 0), zoom,
                true);
    placeMessage();
}

void Stage::placeMessage()
{
    const QRect board = m_playfield->geometry();
    const int spare = board.height() - m_message->height();
    m_message->move(
        board.center().x() - m_message->width() / 2 + 1,
        board.y() + (m_message->isCaption() ? std::min(board.height() / 5, spare) : spare * 2 / 5));
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}
} // namespace sf
