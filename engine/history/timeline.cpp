#include "history/timeline.h"

#include "history/queries.h"
#include "rules/modern/garbage.h"

namespace sf {
namespace {
void receive(GameState& state, const Volley& attacks, Frame sentOn)
{
    for (const std::uint8_t rows : attacks)
        garbage::Queue(state).add({sentOn + state.setup.modern.rules.garbage.travel, rows});
}

/// The index of the first item that is later than `frame`.
std::size_t indexAfter(const auto& items, Frame frame, auto frameOf)
{
    std::size_t low = 0;
    for (std::size_t high = items.size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (frameOf(items[middle]) <= frame)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
} // namespace

Timeline::Timeline(const Setup& setup, const std::optional<Setup>& opponent)
    : m_first(firstFrameOf(setup)), m_start(m_first)
{
    m_lastState.setup = setup;
    if (opponent)
        m_opponent.emplace_back(*opponent, std::nullopt);
    restart();
}

Timeline::Timeline(std::shared_ptr<const Observation> past)
    : m_past(std::move(past)), m_first(m_past->first()), m_start(m_past->last())
{

    restart();
}

Timeline Timeline::untouched() const
{
    return m_past ? Timeline(m_past)
                  : Timeline(setup(),
                             hasLiveOpponent() ? std::optional(opponent()->setup()) : std::nullopt);
}

std::optional<Timeline> Timeline::otherSide() const
{
    if (m_opponent.empty() || hasEdits())
        return std::nullopt;
    if (m_past)
        return Timeline(m_past->otherSide());
    Timeline other = *opponent();
    other.m_opponent = {*this};
    other.m_opponent.front().m_opponent.clear();
    return other;
}

void Timeline::restart()
{
    m_lastState = m_past ? m_past->at(m_start) : startGame(Setup(setup()));
    m_full.clear();
    m_tail = {};
    m_unplayed = {};
    m_arrivals = {};
    if (m_past)
        restartOpponent();
    else if (hasLiveOpponent())
        m_opponent.front().restart();
    Events events = m_past ? Events() : Event::Spawned;
    if (m_past)
        m_past->forEachMark(m_start, m_start, [&](const Mark& mark) { events = mark.events; });
    if (hasEdits())
        m_lastState.sight = Sight::Played;
    events |= applyEdits(m_lastState);
    m_tail.add(m_lastState, {}, events);
}

void Timeline::restartOpponent()
{
    if (!m_past->opponent())
        return;
    m_opponent = {Timeline(m_past->opponent())};
    Timeline& other = m_opponent.front();
    if (!hasEdits() || m_edits[0]->opposition != Opposition::Coach || m_start >= other.last())
        return;
    Edit takeOver = replayFrom(other, m_start);
    takeOver.setup = ruleSetOf(setup().rules).opponentOf(m_edits[0]->setup.value_or(setup()));
    other.rewrite({m_start, {}, {takeOver}});
}

GameState Timeline::at(Frame frame) const
{
    if (frame >= last())
        return m_lastState;
    frame = std::max(frame, m_first);
    if (frame < m_start)
        return m_past->at(frame);
    GameState state = block(blockIndex(frame)).snapshotFor(frame, m_lastState.memory.size());
    while (state.frame < frame)
        advance(state);
    return state;
}

Buttons Timeline::buttonsAt(Frame frame) const
{
    if (frame < m_start || frame > lastLogged())
        return {};
    if (frame > last())
        return m_unplayed[frame - last() - 1];
    return block(blockIndex(frame)).buttons()[(frame - m_start) % Block::length];
}

Log Timeline::logFrom(Frame from) const
{
    Log log{from, {}, {}};
    for (Frame frame = from; frame <= lastLogged(); ++frame)
        log.buttons.push_back(buttonsAt(frame));
    for (std::size_t index = editAfter(from - 1); index < m_edits.size(); ++index)
        log.edits.push_back(*m_edits[index]);
    if (hasLiveOpponent())
        log.opponent = opponent()->logFrom(from).buttons;
    return log;
}

Script Timeline::scriptAfter(Frame frame) const
{
    const std::size_t next = editAfter(frame);
    return next == 0 ? Script() : m_edits[next - 1]->position.queue;
}

const Edit* Timeline::positionEditFor(Frame frame) const
{
    for (std::size_t index = editAfter(frame); index > 0; --index)
        if (m_edits[index - 1]->kind == Edit::Kind::Position)
            return m_edits[index - 1].get();
    return nullptr;
}

Frame Timeline::sharedUntil(const Timeline& other) const
{
    return std::min({loggedAlikeUntil(other), last(), other.last()});
}

Frame Timeline::loggedAlikeUntil(const Timeline& other) const
{
    Frame limit = std::min(lastLogged(), other.lastLogged());
    if (hasLiveOpponent() && other.hasLiveOpponent())
        limit = std::min(limit, opponent()->loggedAlikeUntil(*other.opponent()));
    const std::size_t sameEdits = m_edits.commonStart(
        other.m_edits, [](const auto& a, const auto& b) { return a == b || *a == *b; });
    for (const Timeline* timeline : {this, &other})
        if (sameEdits < timeline->m_edits.size())
            limit = std::min(limit, timeline->m_edits[sameEdits]->frame - 1);
    if (m_start != other.m_start)
        return std::min({limit, m_start, other.m_start});
    const auto sharedBlocks =
        static_cast<Frame>(std::ranges::mismatch(m_full, other.m_full).in1 - m_full.begin());
    Frame frame = std::min(m_start + sharedBlocks * Block::length - 1, limit);
    while (frame < std::min(limit, last()) && buttonsAt(frame + 1) == other.buttonsAt(frame + 1))
        ++frame;
    // The same play ends on the same frame, so what follows starts at the same place in both lists.
    if (frame == last())
        frame += static_cast<Frame>(m_unplayed.commonStart(other.m_unplayed));
    return std::min(frame, limit);
}

void Timeline::forEachMark(Frame from, Frame to, const MarkVisitor& visit) const
{
    if (m_past)
        m_past->forEachMark(from, std::min(to, m_start - 1), visit);
    for (int index = blockIndex(std::max(from, m_start)); index <= blockIndex(std::min(to, last()));
         ++index)
        for (const Mark& mark : block(index).marks())
            if (mark.frame >= from && mark.frame <= to)
                visit(mark);
}

std::size_t Timeline::bytesUsed() const
{
    std::size_t bytes =
        sizeof(Timeline) + m_tail.bytesUsed() + m_full.capacity() * sizeof(m_full[0]);
    for (const auto& full : m_full)
        bytes += full->bytesUsed();
    return bytes + (hasLiveOpponent() ? opponent()->bytesUsed() : 0);
}

Events Timeline::append(Buttons buttons, Buttons opponentButtons)
{
    if (m_lastState.ended() || (hasLiveOpponent() && opponent()->m_lastState.ended())) {
        if (hasLiveOpponent())
            m_opponent.front().m_unplayed.append(opponentButtons);
        if (m_lastState.ended()) {
            m_unplayed.append(buttons);
            return {};
        }
    } else if (hasLiveOpponent()) {
        const bool isFirst = setup().modern.seat == Seat::First;
        Timeline& first = isFirst ? *this : m_opponent.front();
        Timeline& second = isFirst ? m_opponent.front() : *this;
        const auto [firstButtons, secondButtons] =
            isFirst ? std::pair(buttons, opponentButtons) : std::pair(opponentButtons, buttons);
        Events firstEvents = first.runOwn(first.m_lastState, firstButtons);
        second.hear(first.m_lastState, firstEvents);
        const Events secondEvents = second.run(second.m_lastState, secondButtons);
        first.hear(second.m_lastState, secondEvents);
        firstEvents |= first.finishFrame(first.m_lastState);
        first.record(firstButtons, firstEvents);
        second.record(secondButtons, secondEvents);
        return isFirst ? firstEvents : secondEvents;
    }
    const Events events = run(m_lastState, buttons);
    record(buttons, events);
    return events;
}

void Timeline::record(Buttons buttons, Events events)
{
    if (m_tail.buttons().size() == Block::length) {
        m_full.push_back(std::make_shared<const Block>(m_tail)); // A copy has no spare capacity.
        m_tail = {};
    }
    m_tail.add(m_lastState, buttons, events);
}

void Timeline::hear(const GameState& other, Events events)
{
    const Arrival arrival{other.frame, events.has(Event::Locked) ? other.modern.sent : Volley(),
                          other.phase == Phase::Over};
    if (arrival.attacks != noAttack || arrival.opponentLost)
        m_arrivals.append(arrival);
}

const Timeline::Arrival* Timeline::arrivalOn(Frame frame) const
{
    const std::size_t next = indexAfter(m_arrivals, frame, std::mem_fn(&Arrival::frame));
    return next > 0 && m_arrivals[next - 1].frame == frame ? &m_arrivals[next - 1] : nullptr;
}

void Timeline::truncate(Frame frame)
{
    m_edits.truncate(editAfter(frame));
    m_arrivals.truncate(indexAfter(m_arrivals, frame, std::mem_fn(&Arrival::frame)));
    if (hasLiveOpponent())
        m_opponent.front().truncate(frame);
    m_unplayed.truncate(std::max(frame - last(), 0));
    if (m_past && frame < m_start) {
        m_start = std::max(frame, m_first);
        restart();
    }
    if (frame >= last())
        return;
    m_lastState = at(frame);
    if (const int index = blockIndex(last()); index < std::ssize(m_full)) {
        m_tail = *m_full[index];
        m_full.resize(index);
    }
    m_tail.truncate(last());
}

void Timeline::rewrite(const Log& log)
{
    const bool takesOver =
        log.from <= m_start && !log.edits.empty() && log.edits.front().frame == log.from;
    const bool whole = log.from <= m_first || takesOver;
    if (whole) {
        m_edits = {};
        m_start = std::max(log.from, m_first);
    } else {
        truncate(log.from - 1);
    }
    for (const Edit& edit : log.edits)
        m_edits.append(std::make_shared<const Edit>(edit));
    if (whole)
        restart();
    // The first frame runs no step, so its buttons mean nothing.
    for (std::size_t index = whole ? 1 : 0; index < log.buttons.size(); ++index)
        append(log.buttons[index], index < log.opponent.size() ? log.opponent[index] : Buttons());
}

Events Timeline::advanceInPast(GameState& state) const
{
    Events events = m_past->advance(state);
    if (state.frame == m_start && hasEdits()) {
        state.sight = Sight::Played;
        events |= applyEdits(state);
    }
    return events;
}

Events Timeline::run(GameState& state, Buttons buttons) const
{
    if (m_arrivals.empty()) [[likely]]
        return runOwn(state, buttons);
    if (const Arrival* arrival = arrivalOn(state.frame + 1);
        arrival != nullptr && setup().modern.seat == Seat::Second)
        receive(state, arrival->attacks, arrival->frame);
    const Events events = runOwn(state, buttons);
    return events | finishFrame(state);
}

Events Timeline::finishFrame(GameState& state) const
{
    const Arrival* arrival = arrivalOn(state.frame);
    if (arrival == nullptr || state.ended())
        return {};
    if (setup().modern.seat == Seat::First)
        receive(state, arrival->attacks, arrival->frame);
    // A position that is set up on the winning frame is played on alone.
    if (!arrival->opponentLost || editAfter(state.frame) != editAfter(state.frame - 1))
        return {};
    state.phase = Phase::Won;
    return Event::Ended;
}

Events Timeline::runOwn(GameState& state, Buttons buttons) const
{
    if (m_edits.empty())
        return step(state, buttons);
    if (m_past && m_edits[0]->opposition == Opposition::Recorded && !state.ended())
        receive(state, m_past->attacksOn(state.frame + 1), state.frame + 1);
    if (const Edit& latest = *m_edits[m_edits.size() - 1]; latest.frame <= state.frame)
        return step(state, buttons, latest.position.queue);
    const Events events = step(state, buttons, scriptAfter(state.frame));
    return events | applyEdits(state);
}

Events Timeline::applyEdits(GameState& state) const
{
    Events events;
    for (std::size_t index = editAfter(state.frame - 1);
         index < m_edits.size() && m_edits[index]->frame == state.frame; ++index) {
        if (m_past && index == 0)
            state.setup = m_edits[0]->setup.value_or(state.setup);
        state.scriptUsed = 0;
        events |= Event::Edited;
        if (m_edits[index]->kind == Edit::Kind::Position)
            events |= applyPosition(state, m_edits[index]->position);
        else
            state.das = m_edits[index]->position.das.value_or(state.das);
    }
    return events;
}

std::size_t Timeline::editAfter(Frame frame) const
{
    return indexAfter(m_edits, frame, [](const auto& edit) { return edit->frame; });
}
} // namespace sf
