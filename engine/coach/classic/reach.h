#pragma once

#include "coach/classic/hand_states.h"
#include "coach/classic/places.h"

namespace sf {
/// Frames are counted from 0, the next one to run.
struct Fall {
    int firstFrame = 0;
    int framesPerRow = 1;
    int rowsAtOnce = 1;
};

/// Everything that a hand can do with one Classic piece, frame by frame.
class Reach {
public:
    static constexpr int maxTargets = 16;
    using TargetSet = std::uint16_t;

    struct Target {
        Piece piece;
        bool keepsCharge = true;
    };

    /// The position of the piece and the state of the hand after some frames, with the targets that
    /// can still be reached from there.
    struct Posture {
        Fingers::Grip grip;
        Piece piece;
        TargetSet targets;
    };

    struct Route {
        Buttons before; ///< The direction that has to be down already.
        std::vector<Buttons> frames;
    };

    /// The hand may start with any of `grips`. `fingers` must outlive this.
    Reach(const BitBoard& board, Piece start, Fall fall, const Fingers& fingers,
          std::span<const Fingers::Grip> grips);

    /// Each place where the piece can lock, and whether it can do so with a charge.
    std::vector<Target> targets() const;

    /// How many frames the piece takes to lock there.
    int framesTo(Piece piece) const { return m_rows[piece.y - m_start.y].frame + 1; }

    /// The postures after `frames` frames from which one of `wanted` can be reached. `wanted` has
    /// at most `maxTargets` entries.
    std::vector<Posture> postures(int frames, std::span<const Target> wanted) const;
    /// Keeps only the inputs that have the piece in this position when the reaction time ends.
    void commit(int frames, const Posture& posture);
    /// Moves as early as it can. The target has to be one of `targets`.
    Route routeTo(const Target& target) const;

private:
    struct Entry {
        Fingers::Grip grip;
        Places places;
    };

    /// What holds after a frame's shift and turn, before the piece falls.
    using Layer = std::vector<Entry>;

    struct Row {
        int frame;    ///< On which the piece tries to leave it.
        Places locks; ///< Of that frame's places, those that lock here.
    };

    struct Step {
        int row;
        Places fits;
        Places survives; ///< The places that are still falling afterwards.
    };

    void spreadFrom(int frame);

    Places aliveIn(int layer) const
    {
        return layer == 0 ? ~Places{0} : m_steps[layer - 1].survives;
    }

    /// The places from which the motion ends in `result`, having shifted or not as `blocked` says.
    Places sourcesOf(Places result, const Fingers::Motion& motion, bool blocked, int frame) const;
    /// For each grip after `frames` frames, the places from which the target is in reach.
    std::vector<Places> sourcesOf(const Target& target, int frames) const;
    bool stepBack(int frame, Entry& entry, Buttons& buttons) const;

    const Fingers& m_fingers;
    Piece m_start;
    std::vector<Row> m_rows;
    std::vector<Step> m_steps;
    std::vector<Layer> m_layers; ///< By frames run.
    int m_committed = 0;         ///< Targets that lock in fewer frames are given up.
};
} // namespace sf
