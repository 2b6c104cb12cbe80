#include "debugger/piano_roll.h"

#include "board/board_painter.h"
#include "formats/text.h"
#include "history/input_edits.h"
#include "theme/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace sf {
namespace {
constexpr int rollRow = 18;
constexpr int rollHeader = 20;
constexpr int numberWidth = 56;

/// Buttons that have a word for a heading get room for it. A letter could be taken for a piece.
int widthOf(Button button)
{
    return (Button::Start | Button::Select | Button::HardDrop | Button::Hold | Button::HalfTurn)
                   .has(button)
               ? 34
               : 19;
}

QString symbolOf(const ButtonName& name)
{
    switch (name.button) {
    case Button::Left:
        return "←";
    case Button::Right:
        return "→";
    case Button::Down:
        return "↓";
    case Button::Up:
        return "↑";
    case Button::Start:
        return QObject::tr("Start");
    case Button::Select:
        return QObject::tr("Sel.");
    case Button::HardDrop:
        return QObject::tr("Drop");
    case Button::HalfTurn:
        return "180";
    case Button::Hold:
        return QObject::tr("Hold");
    default:
        return {QChar(name.letter)};
    }
}

QString noteOn(const GameState& state, Events events)
{
    if (events.has(Event::Ended))
        return toQt(nameOf(state.phase));
    if (events.has(Event::Cleared))
        return QObject::tr("%1 cleared").arg(state.cleared);
    if (events.has(Event::Locked))
        return QObject::tr("locked");
    if (state.phase != Phase::Fall)
        return {};
    return QObject::tr("x%1 y%2 das%3").arg(state.piece.x).arg(state.piece.y).arg(state.das);
}
} // namespace

PianoRoll::PianoRoll(Session& session, const Preferences& preferences)
    : m_session(session), m_engine(session.engine()), m_preferences(preferences)
{
    described(
        this, tr("Inputs"),
        tr("Click or drag to press and release buttons; click a frame's number to go "
           "there, and drag over numbers to select.\nA rotates clockwise, and B the other way."));
    setProperty("ownsClipboardKeys", true);
    connect(&session, &Session::replaced, this, [this] { m_selected.reset(); });
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PianoRoll::follow()
{
    const Timeline& timeline = m_engine.timeline();
    m_columns.clear();
    for (const ButtonName& name : allButtonNames)
        if (traitsOf(timeline.setup()).buttons.has(name.button))
            m_columns.push_back(name);
    std::swap(m_columns[0], m_columns[1]); // Left belongs on the left.
    m_keyColumn = std::min(m_keyColumn, m_columns.size() - 1);
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(timeline.first(),
                  std::max(timeline.first(), timeline.lastLogged() - visibleRows() / 2));
    bar->setPageStep(visibleRows());
    const Frame frame = m_engine.state().frame;
    if (m_selected && m_followed != frame && m_followed >= 0 &&
        (frame < selection().first || frame > selection().last))
        m_selected.reset();
    if (std::exchange(m_followed, frame) != frame &&
        (frame < bar->value() || frame >= bar->value() + visibleRows()))
        bar->setValue(frame - visibleRows() / 2);
    viewport()->update();
}

int PianoRoll::visibleRows() const
{
    return std::max((viewport()->height() - rollHeader) / rollRow, 1);
}

Frame PianoRoll::frameAt(int y) const
{
    return verticalScrollBar()->value() + std::clamp((y - rollHeader) / rollRow, 0, visibleRows());
}

QRect PianoRoll::rowRect(Frame frame) const
{
    return {0, rollHeader + (frame - verticalScrollBar()->value()) * rollRow, viewport()->width(),
            rollRow};
}

QRect PianoRoll::rectOf(Frame frame, Button button) const
{
    int left = numberWidth;
    for (auto column = m_columns.begin(); column != m_columns.end() && column->button != button;
         ++column)
        left += widthOf(column->button);
    return {left, rowRect(frame).y(), widthOf(button), rollRow};
}

void PianoRoll::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    const Timeline& timeline = m_engine.timeline();
    const Frame top = std::max(verticalScrollBar()->value(), timeline.first());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.card);
    painter.setFont(uiFont(11, QFont::DemiBold));
    painter.setPen(theme.muted);
    for (const ButtonName& column : m_columns)
        painter.drawText(
            QRect(rectOf(top, column.button).x(), 0, widthOf(column.button), rollHeader),
            Qt::AlignCenter, symbolOf(column));
    painter.setFont(monoFont(11));
    GameState state = timeline.at(top - 1);
    for (Frame frame = top; frame <= top + visibleRows(); ++frame) {
        const bool played = frame <= timeline.last();
        const Events events = played && state.frame < frame ? timeline.advance(state) : Events();
        paintRow(painter, frame, played ? &state : nullptr, events);
    }
}

void PianoRoll::paintRow(QPainter& painter, Frame frame, const GameState* state,
                         Events events) const
{
    const Theme& theme = m_preferences.theme();
    const QRect row = rowRect(frame);
    const bool current = frame == m_engine.state().frame;
    if (frame >= selection().first && frame <= selection().last)
        painter.fillRect(row, mixed(theme.card, theme.accent, current ? 0.3 : 0.2));
    if (events.has(Event::Spawned))
        painter.fillRect(row.x(), row.y(), row.width(), 1, mixed(theme.card, theme.muted, 0.6));
    painter.setPen(current ? theme.text
                           : mixed(theme.card, theme.muted, state != nullptr ? 1 : 0.4));
    painter.drawText(QRect(0, row.y(), numberWidth - 8, rollRow), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(frame));
    const Buttons held = m_engine.timeline().buttonsAt(frame);
    const QColor lit = state != nullptr ? theme.accent : theme.muted;
    for (const ButtonName& column : m_columns)
        painter.fillRect(rectOf(frame, column.button).adjusted(1, 1, -1, -1),
                         held.has(column.button) ? lit : mixed(theme.card, theme.well, 0.6));
    if (current && hasFocus())
        painter.drawRect(rectOf(frame, m_columns[m_keyColumn].button).adjusted(0, 0, -1, -1));
    if (state == nullptr)
        return;
    painter.setPen(events.empty() ? theme.muted : theme.text);
    const int left = rectOf(frame, m_columns.back().button).right() + 4;
    if (state->phase == Phase::Fall)
        painter.drawPixmap(QRect(left, row.y() + 1, 16, 16), piecePixmap(state->piece, 8, theme));
    painter.drawText(row.adjusted(left + 18, 0, 0, 0), Qt::AlignVCenter, noteOn(*state, events));
}

void PianoRoll::resizeEvent(QResizeEvent* /*event*/)
{
    m_followed = -1;
    follow();
}

void PianoRoll::mousePressEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    const Frame frame = frameAt(position.y());
    m_stroke.reset();
    setFocus();
    if (position.y() < rollHeader || event->button() != Qt::LeftButton)
        return;
    const auto column = std::ranges::find_if(m_columns, [&](const ButtonName& name) {
        return rectOf(frame, name.button).contains(position);
    });
    if (column == m_columns.end())
        moveTo(frame, event->modifiers().testFlag(Qt::ShiftModifier));
    else
        beginStroke(frame, column->button);
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const Frame frame = frameAt(event->position().toPoint().y());
    if (!m_stroke)
        moveTo(frame, true);
    else if (frame != m_stroke->last)
        strokeTo(frame);
}

void PianoRoll::keyPressEvent(QKeyEvent* event)
{
    if (takeClipboardKey(*event))
        return;
    const Frame frame = m_engine.state().frame;
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Up:
        moveTo(frame - 1, extends);
        break;
    case Qt::Key_Down:
        moveTo(frame + 1, extends);
        break;
    case Qt::Key_PageUp:
        moveTo(frame - visibleRows(), extends);
        break;
    case Qt::Key_PageDown:
        moveTo(frame + visibleRows(), extends);
        break;
    case Qt::Key_Left:
        m_keyColumn = (m_keyColumn + m_columns.size() - 1) % m_columns.size();
        break;
    case Qt::Key_Right:
        m_keyColumn = (m_keyColumn + 1) % m_columns.size();
        break;
    case Qt::Key_Space:
        beginStroke(frame, m_columns[m_keyColumn].button);
        break;
    case Qt::Key_Insert:
        insert();
        break;
    case Qt::Key_Delete:
        remove();
        break;
    case Qt::Key_Backspace:
        clear();
        break;
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
    viewport()->update();
}

void PianoRoll::beginStroke(Frame frame, Button button)
{
    m_stroke = {button, !m_engine.timeline().buttonsAt(frame).has(button), frame, frame,
                m_session.newGesture()};
    strokeTo(frame);
}

void PianoRoll::strokeTo(Frame frame)
{
    if (!m_stroke)
        return;
    const Stroke stroke = *m_stroke;
    m_stroke->last = frame;
    m_session.edit(

        [&](Game& game) {
            if (stroke.down && m_period > 1)
                paintButton(game, stroke.anchor, frame, stroke.button, m_period);
            else
                setButton(game, std::min(stroke.last, frame), std::max(stroke.last, frame),
                          stroke.button, stroke.down);
        },
        stroke.gesture);
}
} // namespace sf
