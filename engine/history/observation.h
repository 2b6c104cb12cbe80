#pragma once

#include "history/fight.h"
#include "history/history.h"
#include "history/sighting.h"

#include <memory>
#include <string>

namespace sf {
/// Something about a console's game that its evidence may leave open.
enum class OpenFact : std::uint8_t { Region = 1, Level = 2, DoubleSpeed = 4 };

/// Where and when an observed game was played. The texts come from other people's files.
struct Venue {
    std::string source; ///< The program or site, such as TETR.IO.
    std::string mode;
    std::string player;
    std::int64_t date = 0; ///< Milliseconds since 1970; 0 if it is not known.
    /// Why the game may not be what was played. Empty if there is no doubt.
    std::string doubt;
    /// Set once the user has corrected the game, so that the game is still known for the same.
    std::string fingerprint;
    /// For a game from a video file, the time in it of the first frame, in milliseconds.
    std::optional<int> videoStart;
    int round = 0;      ///< From 1; 0 outside a match.
    FightFigures match; ///< This player's, over all its rounds.
    int videoTrack = 0;
    /// For a screen that a video shows beside others, its place from the left; otherwise 0.
    int side = 0;
    /// The length of a race as its file has it, which is finer than a frame. 0 if it has none.
    int milliseconds = 0;
    Flags<OpenFact> openFacts; ///< These are only assumed, until the user says.
};

/// The history of a game that was played elsewhere. It is made of what was seen, and has no
/// buttons.
class Observation final : public History {
public:
    static constexpr int maxPieces = 100'000;

    /// `setup` names the nearest of our rules. A sighting is moved to a later frame where that is
    /// needed to give each lock a frame of its own. Throws `Error` if they tell of no possible
    /// game.
    Observation(const Setup& setup, Venue venue, std::vector<Sighting> sightings,
                std::shared_ptr<const Observation> opponent = {});

    const Venue& venue() const { return m_venue; }

    std::span<const Sighting> sightings() const { return m_sightings; }

    /// The opponent's board in a match, on the same frames; otherwise null.
    const std::shared_ptr<const Observation>& opponent() const { return m_opponent; }

    /// The same match from the opponent's side, which must be there.
    std::shared_ptr<const Observation> otherSide() const;

    int gaps() const;
    /// The attacks that came in on a frame.
    Volley attacksOn(Frame frame) const;

    /// Whether the source shows the DAS charge, as only some cartridges do.
    bool showsCharge() const { return m_showsCharge; }

    Frame first() const override { return m_snapshots.front().frame; }

    const GameState& lastState() const override { return m_lastState; }

    GameState at(Frame frame) const override;
    Events advance(GameState& state) const override;
    void forEachMark(Frame from, Frame to, const MarkVisitor& visit) const override;

private:
    void spreadOverFrames(Frame first);
    /// Takes the state to the frame of the sighting at `index`, and applies all of that frame's.
    Events applyFrame(GameState& state, std::size_t& index, bool checks) const;
    std::size_t indexAfter(Frame frame) const;

    Venue m_venue;
    std::vector<Sighting> m_sightings;
    std::shared_ptr<const Observation> m_opponent;
    std::vector<GameState> m_snapshots;
    std::vector<Mark> m_marks;
    GameState m_lastState;
    bool m_showsCharge = false;
};
} // namespace sf
