#include "coach/classic/reach.h"

#include <utility>

namespace sf {
namespace {
constexpr Places movedBy(Places places, int shift)
{
    return std::rotl(places, shift); // What leaves a lane lands in its six spare columns.
}

constexpr Places turnedBy(Places places, int turn)
{
    return std::rotl(places, turn * lane);
}
} // namespace

Reach::Reach(const BitBoard& board, Piece start, Fall fall, const Fingers& fingers,
             std::span<const Fingers::Grip> grips)
    : m_fingers(fingers), m_start(start), m_layers(1)
{
    Places fits = fitsInRow(board, start.type, start.y);
    for (int frame = 0, y = start.y; y < board.rows(); ++frame) {
        Step step{y, fits, ~Places{0}};
        const bool falls =
            frame >= fall.firstFrame && (frame - fall.firstFrame) % fall.framesPerRow == 0;
        for (int row = 0; falls && row < fall.rowsAtOnce; ++row) {
            const Places below = fitsInRow(board, start.type, ++y);
            m_rows.push_back({frame, step.survives & fits & ~below});
            step.survives &= below;
            fits = below;
        }
        m_steps.push_back(step);
    }
    for (const Fingers::Grip grip : grips)
        m_layers[0].push_back({grip, Places{1} << bitOf(start)});
    spreadFrom(0);
}

void Reach::spreadFrom(int frame)
{
    m_layers.resize(frame + 1);
    std::vector<Places> found(m_fingers.size());
    for (; frame < std::ssize(m_steps) && !m_layers.back().empty(); ++frame) {
        const Places fits = m_steps[frame].fits;
        Layer next;
        next.reserve(m_layers.back().size() + 8);
        const auto add = [&](Fingers::Grip grip, Places places, int turn) {
            places = turn == 0 ? places : turnedBy(places, turn) & fits;
            if (places != 0 && std::exchange(found[grip], found[grip] | places) == 0)
                next.push_back({grip, 0});
        };
        for (const Entry& entry : m_layers.back()) {
            const Places places = entry.places & aliveIn(frame);
            for (const Fingers::Motion& motion : m_fingers.motionsFrom(entry.grip)) {
                add(motion.next, motion.shift == 0 ? places : movedBy(places, motion.shift) & fits,
                    motion.turn);
                if (motion.nextIfBlocked != Fingers::none)
                    add(motion.nextIfBlocked, places & ~movedBy(fits, -motion.shift), motion.turn);
            }
        }
        for (Entry& entry : next)
            entry.places = std::exchange(found[entry.grip], 0);
        m_layers.push_back(std::move(next));
    }
}

std::vector<Reach::Target> Reach::targets() const
{
    std::vector<Target> targets;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[index];
        if (row.frame < m_committed || row.frame + 1 >= std::ssize(m_layers))
            continue;
        Places any = 0;
        Places charged = 0;
        for (const Entry& entry : m_layers[row.frame + 1]) {
            any |= entry.places & row.locks;
            charged |= m_fingers.isCharged(entry.grip) ? entry.places & row.locks : 0;
        }
        for (any = withoutRepeats(any, m_start.type); any != 0; any &= any - 1) {
            const int bit = std::countr_zero(any);
            const Piece piece =
                Piece::at(m_start.type, m_start.set, bit / lane, {bit % lane, m_start.y + index});
            targets.push_back({piece, (charged & placesOf(piece)) != 0});
        }
    }
    return targets;
}

Places Reach::sourcesOf(Places result, const Fingers::Motion& motion, bool blocked, int frame) const
{
    const Places fits = m_steps[frame].fits;
    const Places shifted = motion.turn == 0 ? result : turnedBy(result & fits, -motion.turn);
    if (blocked)
        return shifted & ~movedBy(fits, -motion.shift);
    return motion.shift == 0 ? shifted : movedBy(shifted & fits, -motion.shift);
}

std::vector<Places> Reach::sourcesOf(const Target& target, int frames) const
{
    std::vector<Places> later(m_fingers.size());
    std::vector<Places> now(m_fingers.size());
    const Row& row = m_rows[target.piece.y - m_start.y];
    if (row.frame < frames)
        return later;
    for (const Entry& entry : m_layers[row.frame + 1])
        if (!target.keepsCharge || m_fingers.isCharged(entry.grip))
            later[entry.grip] = placesOf(target.piece) & row.locks;
    for (int frame = row.frame; frame >= frames; --frame, std::swap(now, later))
        for (const Entry& entry : m_layers[frame]) {
            Places sources = 0;
            for (const Fingers::Motion& motion : m_fingers.motionsFrom(entry.grip)) {
                sources |= sourcesOf(later[motion.next], motion, false, frame);
                if (motion.nextIfBlocked != Fingers::none)
                    sources |= sourcesOf(later[motion.nextIfBlocked], motion, true, frame);
            }
            now[entry.grip] = sources & entry.places & aliveIn(frame);
        }
    return later;
}

std::vector<Reach::Posture> Reach::postures(int frames, std::span<const Target> wanted) const
{
    if (frames + 1 >= std::ssize(m_layers))
        return {};
    std::vector<TargetSet> sets(m_layers[frames].size() * 4 * lane);
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const std::vector<Places> sources = sourcesOf(wanted[index], frames);
        for (std::size_t at = 0; at < m_layers[frames].size(); ++at)
            for (Places places = sources[m_layers[frames][at].grip]; places != 0;
                 places &= places - 1)
                sets[at * 4 * lane + std::countr_zero(places)] |= 1U << index;
    }
    std::vector<Posture> postures;
    const int turns = boxOf(m_start.set, m_start.type).turns;
    for (int at = 0; at < std::ssize(sets); ++at)
        if (sets[at] != 0)
            postures.push_back({m_layers[frames][at / (4 * lane)].grip,
                                Piece::at(m_start.type, m_start.set, at / lane % turns,
                                          {at % lane, m_steps[frames].row}),
                                sets[at]});
    return postures;
}

void Reach::commit(int frames, const Posture& posture)
{
    const Entry& entry = *std::ranges::find(m_layers[frames], posture.grip, &Entry::grip);
    const Places places = entry.places & placesOf(posture.piece);
    m_layers[frames] = {{posture.grip, places & -places}};
    m_committed = frames;
    spreadFrom(frames);
}

bool Reach::stepBack(int frame, Entry& entry, Buttons& buttons) const
{
    // Going backwards, doing as little as possible leaves each move as early as possible.
    constexpr int never = 100;
    int least = never;
    const Entry result = entry;
    for (const Entry& before : m_layers[frame])
        for (const Fingers::Motion& motion : m_fingers.motionsFrom(before.grip)) {
            const bool blocked = motion.nextIfBlocked == result.grip;
            if (!blocked && motion.next != result.grip)
                continue;
            const Places sources =
                sourcesOf(result.places, motion, blocked, frame) & before.places & aliveIn(frame);
            const bool presses = motion.buttons.has(sideways) &&
                                 !motion.buttons.has(m_fingers.directionOf(before.grip));
            const int effort = 4 * std::abs(motion.turn) + (motion.shift != 0 && !blocked ? 4 : 0) +
                               (presses ? 2 : 0);
            if (sources != 0 && effort < least) {
                least = effort;
                entry = {before.grip, sources & -sources};
                buttons = motion.buttons;
            }
        }
    return least != never;
}

Reach::Route Reach::routeTo(const Target& target) const
{
    Route route{{}, std::vector<Buttons>(framesTo(target.piece))};
    // It ends with the fullest charge, and then with the hand that has rested longest.
    Entry entry{Fingers::none, 0};
    for (const Entry& last : m_layers[route.frames.size()]) {
        const Places places = last.places & placesOf(target.piece);
        const auto rank = [this](Fingers::Grip grip) {
            return std::pair(m_fingers.chargeOf(grip), -grip);
        };
        if (places != 0 && (entry.places == 0 || rank(last.grip) > rank(entry.grip)))
            entry = {last.grip, places};
    }
    for (int frame = framesTo(target.piece) - 1; frame >= 0; --frame)
        if (!stepBack(frame, entry, route.frames[frame]))
            return {};
    route.before = m_fingers.directionOf(entry.grip);
    return route;
}
} // namespace sf
