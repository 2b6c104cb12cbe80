#include "history_bar/history_slider.h"

#include "theme/texts.h"
#include "theme/widgets.h"

#include <QMouseEvent>

namespace sf {
namespace {
constexpr int trackInset = 9;
constexpr int markY = 6;
constexpr int graphTop = 14;
} // namespace

HistorySlider::HistorySlider(const GameEngine& engine, const Preferences& preferences)
    : m_engine(engine), m_preferences(preferences)
{
    setAccessibleName(tr("History"));
    setAccessibleDescription(tr("Drag to move through the game; the wheel zooms."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setPageStep(60);
    setMinimumHeight(44);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&engine, &GameEngine::gameChanged, this, [this] {
        const Game& game = m_engine.game();
        m_forks.clear();
        for (const Branch* branch : game.branches())
            if (branch != &game.current())
                m_forks.push_back(std::max(branch->timeline.sharedUntil(game.timeline()),
                                           game.timeline().first()));
    });
}

void HistorySlider::resetZoom()
{
    m_zoomed.reset();
    update();
}

void HistorySlider::refresh()
{
    const QSignalBlocker blocker(this);
    setRange(history().first(), history().last());
    setValue(m_engine.state().frame);
    if (m_zoomed && m_zoomed->length >= maximum() - minimum())
        m_zoomed.reset();
    if (m_zoomed)
        m_zoomed->first =
            std::clamp(std::clamp<double>(m_zoomed->first, value() - m_zoomed->length, value()),
                       1.0 * minimum(), maximum() - m_zoomed->length);
    update();
}

HistorySlider::Span HistorySlider::span() const
{
    return m_zoomed.value_or(Span{1.0 * minimum(), std::max(maximum() - minimum(), 1) * 1.0});
}

void HistorySlider::zoom(double factor, Frame anchor)
{
    constexpr double fewestFrames = 40;
    const Span before = span();
    const double length = std::max(before.length / factor, fewestFrames);
    if (length >= maximum() - minimum())
        m_zoomed.reset();
    else
        m_zoomed = {std::clamp(anchor - (anchor - before.first) * length / before.length,
                               1.0 * minimum(), maximum() - length),
                    length};
    update();
}

Frame HistorySlider::frameAt(double x) const
{
    return std::clamp(
        qRound(span().first + (x - trackInset) / (width() - 2 * trackInset) * span().length),
        minimum(), maximum());
}

double HistorySlider::xOf(double frame) const
{
    return trackInset + (frame - span().first) / span().length * (width() - 2 * trackInset);
}

void HistorySlider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_preferences.theme().card);
    if (!isEnabled()) {
        painter.fillRect(QRectF(trackInset, trackY() - 2, width() - 2 * trackInset, 4),
                         m_preferences.theme().faint);
        return;
    }
    paintHeights(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintMarks(painter);
    paintTrack(painter);
}

void HistorySlider::paintHeights(QPainter& painter) const
{
    const Traits traits = traitsOf(history().setup());
    const int floor = trackY() - 6;
    const double pixelsPerRow = 1.0 * (floor - graphTop) / (traits.board.rows - traits.hiddenRows);
    const QColor colour = mixed(m_preferences.theme().card, m_preferences.theme().accent, 0.28);
    const Frame from = frameAt(trackInset);
    const int right = width() - trackInset;
    int x = trackInset;
    int current = history().at(from).tally.stack.height;
    int peak = current; // Where many frames share a pixel, the tallest shows.
    const auto fillTo = [&](int end) {
        if (end <= x)
            return;
        const int tall = std::min(qRound(peak * pixelsPerRow), floor - graphTop);
        painter.fillRect(x, floor - tall, end - x, tall, colour);
        x = end;
        peak = 0;
    };
    history().forEachMark(from, frameAt(right), [&](const Mark& mark) {
        fillTo(std::min(qRound(xOf(mark.frame)), right));
        current = mark.height;
        peak = std::max(peak, current);
    });
    peak = current;
    fillTo(right);
}

void HistorySlider::paintMarks(QPainter& painter) const
{
    const Theme& theme = m_preferences.theme();
    const Frame from = frameAt(trackInset);
    const Frame to = frameAt(width() - trackInset);
    double lastDot = -10;
    std::optional<double> gapStart;
    history().forEachMark(from, to, [&](const Mark& mark) {
        const double x = xOf(mark.frame);
        if (mark.events.has(Event::LevelUp))
            painter.fillRect(QRectF(std::round(x), graphTop, 1, trackY() - 6 - graphTop),
                             mixed(theme.card, theme.good, 0.7));
        if (gapStart)
            painter.fillRect(
                QRectF(*gapStart, graphTop, std::max(x - *gapStart, 3.0), trackY() - 6 - graphTop),
                mixed(theme.card, theme.danger, 0.45));
        gapStart = mark.events.has(Event::Gap) ? std::optional(x) : std::nullopt;
        if (mark.cleared < 4 || x - lastDot < 4)
            return;
        lastDot = x;
        painter.setBrush(theme.pieces[indexOf(Tetromino::I)]);
        painter.drawEllipse(QPointF(x, markY), 3, 3);
    });
    const auto paintShape = [&](Frame frame, const QColor& colour, const QPolygonF& shape) {
        if (frame < from || frame > to)
            return;
        painter.setBrush(colour);
        painter.drawPolygon(shape.translated(xOf(frame), markY));
    };
    for (const Flag& flag : m_flags)
        paintShape(flag.frame, flag.grave ? theme.danger : theme.warning,
                   {{{-4, 7}, {4, 7}, {0, 14}}});
    for (const Frame fork : m_forks)
        paintShape(fork, theme.pieces[indexOf(Tetromino::T)], {{{0, -5}, {5, 0}, {0, 5}, {-5, 0}}});
    for (const Bookmark& bookmark : m_engine.game().current().bookmarks)
        paintShape(bookmark.frame, theme.warning, {{{-4, -5}, {4, -5}, {4, 6}, {0, 3}, {-4, 6}}});
}

void HistorySlider::paintTrack(QPainter& painter) const
{
    const Theme& theme = m_preferences.theme();
    const QRectF track(trackInset, trackY() - 2, width() - 2 * trackInset, 4);
    const double x = xOf(value());
    painter.fillRect(track, theme.faint);
    painter.fillRect(QRectF(track.topLeft(),
                            QPointF(std::clamp(x, track.left(), track.right()), track.bottom())),
                     theme.accent);
    if (m_zoomed) {
        // The thin bar shows which part of the whole game is in view.
        const double scale = track.width() / (maximum() - minimum());
        painter.fillRect(QRectF(track.x() + (span().first - minimum()) * scale, height() - 2,
                                std::max(span().length * scale, 4.0), 2),
                         theme.muted);
        if (track.width() / span().length >= 5)
            for (Frame frame = frameAt(track.left()); frame <= frameAt(track.right()); ++frame)
                painter.fillRect(QRectF(std::round(xOf(frame)), track.top() - 4, 1, 4),
                                 theme.muted);
    }
    painter.fillRect(QRectF(std::round(x) - 1, 1, 2, trackY()), theme.text);
    painter.setBrush(theme.text);
    if (hasFocus())
        painter.setPen(QPen(theme.accent, 2));
    painter.drawEllipse(QPointF(std::round(x), trackY()), 7.5, 7.5);
}

void HistorySlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void HistorySlider::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        leaveEvent(event);
        emit valueChanged(frameAt(event->position().x()));
    } else if (!m_engine.isLive() && !m_engine.isUnplayed() && !m_engine.game().hidesItsStack()) {
        showPreview(event->position().toPoint());
    }
}

void HistorySlider::leaveEvent(QEvent* /*event*/)
{
    if (m_preview != nullptr)
        m_preview->hide();
}

void HistorySlider::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / 120.0;
    const double sidewaysNotches =
        event->modifiers().testFlag(Qt::ShiftModifier) ? notches : event->angleDelta().x() / 120.0;
    if (sidewaysNotches == 0) {
        zoom(std::pow(1.6, notches), frameAt(event->position().x()));
    } else if (m_zoomed) {
        m_zoomed->first = std::clamp(m_zoomed->first - sidewaysNotches * m_zoomed->length / 8,
                                     1.0 * minimum(), maximum() - m_zoomed->length);
        update();
    }
}

void HistorySlider::showPreview(QPoint position)
{
    if (m_preview == nullptr) {
        m_preview = new QLabel(window());
        m_preview->setObjectName("message");
        m_preview->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_preview->setMargin(7);
    }
    const Theme& theme = m_preferences.theme();
    const GameState state = history().at(frameAt(position.x()));
    const double scale = devicePixelRatioF();
    m_previewPainter.setStyle(
        {.theme = theme, .cellPixels = qRound(9 * scale), .grid = false, .ghost = false});
    QImage board = m_previewPainter.render(pictureOf(state));
    board.setDevicePixelRatio(scale);
    const QSizeF size(std::max(board.width() / scale, 90.0), board.height() / scale + 20);
    QPixmap pixmap((size * scale).toSize());
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(theme.card);
    {
        QPainter painter(&pixmap);
        painter.drawImage(QPointF((size.width() - board.width() / scale) / 2, 0), board);
        painter.setFont(uiFont(11));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(QPointF(), size), Qt::AlignHCenter | Qt::AlignBottom,
                         tr("frame %1").arg(formatCount(state.frame)));
    }
    m_preview->setPixmap(pixmap);
    m_preview->adjustSize();
    const QPoint anchor = mapTo(window(), QPoint(position.x(), 0));
    m_preview->move(std::clamp(anchor.x() - m_preview->width() / 2, 0,
                               std::max(window()->width() - m_preview->width(), 0)),
                    anchor.y() - m_preview->height() - 4);
    m_preview->show();
    m_preview->raise();
}
} // namespace sf
