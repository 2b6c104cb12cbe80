#pragma once

#include "review/struggle.h"

namespace sf {
/// What is told of a top-out. It begins with when the stack was last safe and what went wrong then.
class Story {
public:
    explicit Story(const Struggle& struggle);

    /// Something that happened at that piece. All is told in the order of the pieces.
    void add(int piece, const QString& sentence);
    bool tellsOf(int piece) const;
    /// `last` says how it ended.
    Ending end(Ending::Kind kind, const QString& last) const;

private:
    struct Event {
        int piece;
        QString sentence;
    };

    void addOpening(const Verdict* other);

    const Struggle& m_struggle;
    std::vector<Event> m_events;
};

/// Nothing unless the player let the pieces fall while the stack was still low.
std::optional<Ending> surrenderIn(const Struggle& struggle);
} // namespace sf
