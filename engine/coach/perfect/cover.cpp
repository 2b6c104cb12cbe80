#include "coach/perfect/cover.h"

#include "core/error.h"

namespace sf::perfect {
Build Build::of(const Memory& field, std::span<const PlannedPiece> pieces)
{
    Build build{Stack::of(field), {{}}};
    Stack filled = build.field;
    for (const PlannedPiece& piece : pieces) {
        const std::optional<Tile> tile = Tile::of(piece);
        if (!tile || !tile->fits(filled))
            throw Error(std::string("the ") + letterOf(piece.type) + " does not fit where it is");
        filled = tile->addedTo(filled);
        build.cuttings.front().push_back(*tile);
    }
    return build;
}

Build Build::ofPicture(const Memory& picture)
{
    constexpr std::size_t mostCuttings = 1000;
    constexpr int mostSteps = 1'000'000;
    const Stack all = Stack::of(picture);
    if (all.height() > Problem::tallest)
        throw Error("the shape is taller than " + std::to_string(Problem::tallest) + " rows");
    // To the tiler, the coloured cells are the empty ones.
    Build build;
    Problem problem{{}, all.height()};
    for (int x = 0; x < srs::columns; ++x) {
        for (int y = 0; y < all.height(); ++y)
            build.field.columns[x] |= Stack::Column{picture[{x, srs::flipped(y)}] == garbageCell}
                                      << y;
        problem.stack.columns[x] =
            (~all.columns[x] | build.field.columns[x]) & ((Stack::Column{1} << all.height()) - 1);
    }
    if (all == build.field)
        throw Error("there is nothing to build: draw the pieces in their colours");
    std::vector<Tile> tiles = Tile::allIn(problem);
    Stack rest = all;
    std::erase_if(tiles, [&, fullRows = rest.removeFullRows()](const Tile& tile) {
        return !tile.after(fullRows) || std::ranges::any_of(tile.planned().cells, [&](Point cell) {
            return picture[cell] != cellOf(tile.type());
        });
    });
    int steps = 0;
    const auto allows = [&](PieceCounts) {
        if (++steps > mostSteps || build.cuttings.size() > mostCuttings)
            throw Error(
                "the colours can be cut into pieces in too many ways; give a page for each piece");
        return true;
    };
    Tiler{tiles, allows,
          [&](std::span<const Tile> cutting, PieceCounts) {
              build.cuttings.emplace_back(cutting.begin(), cutting.end());
          }}
        .fill(problem);
    if (build.cuttings.empty())
        throw Error("the coloured cells are not whole pieces of those colours");
    return build;
}

Build Build::mirrored() const
{
    Build mirror = *this;
    std::ranges::reverse(mirror.field.columns);
    for (std::vector<Tile>& cutting : mirror.cuttings)
        std::ranges::transform(cutting, cutting.begin(), &Tile::mirrored);
    return mirror;
}

std::optional<Cover> coverOf(std::span<const Build> builds, const Pattern& pattern,
                             const Terms& terms, Need need, const Progress& progress)
{
    if (pattern.length() > Queue::longest)
        throw Error("the pattern has " + std::to_string(pattern.length()) +
                    " pieces, and the limit is " + std::to_string(Queue::longest));
    const SortedQueues queues(pattern.queues(pattern.length()));
    Cover cover{.total = static_cast<int>(queues.all().size())};
    std::vector<int> buildsServed(cover.total);
    for (const Build& build : builds) {
        std::vector<bool> isServed(cover.total);
        int& count = cover.each.emplace_back();
        for (const std::vector<Tile>& cutting : build.cuttings) {
            if (!progress(static_cast<int>(cover.each.size()) - 1, static_cast<int>(builds.size())))
                return std::nullopt;
            for (const int queue : Orders(build.field, cutting, terms, need).served(queues))
                if (!isServed[queue]) {
                    isServed[queue] = true;
                    ++buildsServed[queue];
                    ++count;
                }
        }
    }
    cover.any = cover.total - static_cast<int>(std::ranges::count(buildsServed, 0));
    cover.all = static_cast<int>(std::ranges::count(buildsServed, std::ssize(builds)));
    return cover;
}
} // namespace sf::perfect
