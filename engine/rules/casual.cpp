#include "rules/classic/cartridge.h"
#include "rules/rule_set.h"

#include <bit>

namespace sf {
namespace {
constexpr int repeatFrames = 9;

/// Whether a key acts on this frame: at once, then every `repeatFrames`.
bool acts(bool pressed, std::uint8_t& counter)
{
    counter = pressed ? 0 : (counter + 1) % repeatFrames;
    return counter == 0;
}

Events lockCasualPiece(GameState& state)
{
    const bool aboveBoard = casualRules.locksOut(state.piece, state.setup);
    state.memory.write(state.piece);
    Events events = Event::Locked | Event::StackChanged;
    if (aboveBoard) {
        state.phase = Phase::Over;
        return events | Event::Ended;
    }
    state.phase = Phase::Spawn;
    const std::uint64_t rows = state.memory.removeFullRows();
    if (rows == 0)
        return events;
    state.feat = {.rows = rows, .frame = state.frame};
    state.cleared = std::min(std::popcount(rows), 4);
    state.score += std::int64_t{cartridge::linePoints[state.cleared]} * (state.level + 1);
    const int tensBefore = state.lines / 10;
    state.lines += state.cleared;
    return events | Event::Cleared | raiseLevel(state, state.level + state.lines / 10 - tensBefore);
}

constexpr std::array casualFields{
    Field{"down", "Frames since Down last acted",
          [](const GameState& s) -> std::int64_t { return s.downRepeat; }}};

constexpr std::array casualOptions{
    SetupOption{.key = "columns",
                .label = "Columns",
                .part = SetupOption::Part::Position,
                .value = setupMember<&Setup::casual, &CasualSetup::columns>,
                .low = 4,
                .high = 16},
    SetupOption{.key = "rows",
                .label = "Rows",
                .part = SetupOption::Part::Position,
                .value = setupMember<&Setup::casual, &CasualSetup::rows>,
                .low = 8,
                .high = 32}};

class CasualRules final : public RuleSet {
public:
    Traits traits(const Setup& setup) const override
    {
        return {.board = {setup.casual.columns, setup.casual.rows, Ceiling::Open},
                .buttons = sideways | Button::Down | Button::A | Button::B | Button::HardDrop,
                .dasFull = repeatFrames,
                .pressOrder = hardDropOrder};
    }

    void validate(const Setup& setup) const override
    {
        requireRange("the number of columns", setup.casual.columns, 4, 16);
        requireRange("the number of rows", setup.casual.rows, 8, 32);
    }

    void start(GameState& state) const override
    {
        state.piece = spawned(deal(state, {}), state.setup);
        state.next[0] = deal(state, {});
    }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        const bool steered = steer(state, pressed);
        const bool shifts = state.direction != 0 && acts(steered, state.das);
        const bool pushes =
            state.held.has(Button::Down) && acts(pressed.has(Button::Down), state.downRepeat);
        Events events;
        if (state.phase == Phase::Spawn) {
            events = spawn(state, script);
            // Keys act on the new piece at once, so that no tap is lost between two pieces.
            if (state.ended())
                return events;
        } else {
            ++state.gravity;
        }
        if (shifts && tryMove(state, state.piece.moved(state.direction, 0)))
            events |= Event::Moved;
        if (const auto turn = turnOf(pressed); turn && tryMove(state, state.piece.rotated(*turn)))
            events |= Event::Turned;
        if (pressed.has(Button::HardDrop)) {
            state.piece = state.memory.dropped(state.piece);
            return events | lockCasualPiece(state);
        }
        if (!pushes && state.gravity < cartridge::framesPerRow(Region::Ntsc, state.level))
            return events;
        state.gravity = 0;
        return tryMove(state, state.piece.moved(0, 1)) ? events : events | lockCasualPiece(state);
    }

    Piece spawned(Tetromino type, const Setup& setup) const override
    {
        const ShapeBox& box = boxOf(ShapeSet::Cartridge, type);
        const Point corner{(setup.casual.columns - box.size) / 2, 2 - box.size};
        return Piece::at(type, ShapeSet::Cartridge, 0, corner + box.pivot)
            .rotated(Turn::Anticlockwise);
    }

    Tetromino draw(GameState& state) const override
    {
        return tetrominoes[state.random.below(tetrominoCount)];
    }

    void resume(GameState& /*state*/) const override {}

    std::span<const Field> fields() const override { return casualFields; }

    Description description() const override
    {
        return {"casual", "Casual", "The simple game, with hard drop, on a board of any size."};
    }

    std::string modeName(const Setup& setup) const override
    {
        return "Casual " + std::to_string(setup.casual.columns) + " x " +
               std::to_string(setup.casual.rows);
    }

    std::span<const SetupOption> options() const override { return casualOptions; }

    bool locksOut(Piece placement, const Setup& /*setup*/) const override
    {
        return placement.cells().front().y < 0;
    }

private:
    Events spawn(GameState& state, Script script) const
    {
        const Events events = raiseGarbage(state) | Event::Spawned;
        state.piece = spawned(takeNext(state, script), state.setup);
        state.gravity = 0;
        state.phase = state.memory.fits(state.piece) ? Phase::Fall : Phase::Over;
        return state.ended() ? events | Event::Ended : events;
    }
};

constexpr CasualRules casualRuleSet;
} // namespace

constinit const RuleSet& casualRules = casualRuleSet;
} // namespace sf
