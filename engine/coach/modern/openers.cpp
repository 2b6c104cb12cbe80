#include "coach/modern/openers.h"

#include "coach/line.h"
#include "coach/modern/stack.h"
#include "history/queries.h"
#include "rules/modern/garbage.h"
#include "rules/modern/srs.h"
#include "rules/rules.h"

#include <algorithm>

namespace sf::modern {
namespace {
// The shapes are common knowledge among players, and are named as their wikis name them.
constexpr std::array openerBook{
    Opener{"Honey Cup", ".........X/.XX......X/XXX....XXX/XXX.XXXXXX/XXXX.XXXXX"},
    Opener{"Stray Cannon", "X........./XXX.X..X../XXXXXX.XXX/XXXXX.XXXX"},
    Opener{"Mountainous Stacking", "XX......../XXX....X../XXX.XXXXXX/XXXX.XXXXX"},
    Opener{"Mountainous Stacking 2", "XX......../XXX....X../XXX.XXXXXX/XXXX.XXXXX"},
    Opener{"Mountainous Stacking 3", "XX......../XXX....XX./XXX.XXXXX./XXXX.XXXXX"},
    Opener{"TKI 3, Castle Top", ".........X/.........X/X..XX.X.XX/X...XXXXXX/XX.XXXXXXX"},
    Opener{"TKI 3, Fonzie", ".......X../X..XX.XXXX/X...XXXXXX/XX.XXXXXXX"},
    Opener{"TKI 3, Flat Top", "...XXX..../X..XXXX.../X...XXXXXX/XX.XXXXXXX"},
    Opener{"TKI 3, Early J", "...X....../X..XXXXXX./X...XXXXXX/XX.XXXXXXX"},
    Opener{"Perfect-clear opener", "XXXX....XX/XXXX...XXX/XXXX..XXXX/XXXX...XXX", true},
    Opener{"Perfect-clear opener", "XXX.....XX/XXX....XXX/XXX...XXXX/XXX....XXX", true},
    Opener{"DT Cannon", "....X...../...XXXX.../....XXXXX./XX.XXXXXXX/XX.XXXXXXX"},
    Opener{"BT Cannon", "XXX.....X./XXX.X...XX/XXXXXX.XXX/XXXXXXX.XX"},
    Opener{"MKO Stacking", "X.....X..X/XX...XX..X/XX...XXXXX/XXX.XXXXXX"},
    Opener{"MKO Stacking", "XX.....X../XXX...XX../XXX...XXXX/XXXX.XXXXX"},
    Opener{"SDPC", ".X......../XX.......X/XXXX...XXX/XXXXXXXXXX/XXXX...XXX"},
    Opener{"SDPC", "........X./X......XXX/XXX....XXX/XXXXXXXXXX/XXX...XXXX"},
    Opener{"Hachispin", "......X.../X....XX.../X.XXXXXXX./XXXXXXXXXX/XX...XXXX."},
    Opener{"Hachispin", "......X.../X....XXX../X.XXXXXX../XXXXXXXXXX/XX...XXXX."},
    Opener{"Albatross Special", "...XX....X/X...XXXXXX/XX.XXXXXXX/.X.XXX...X"},
    Opener{"Pelican", ".....XX..X/XXXXXXXXXX/XXXXXXXXXX/.X...XXX.X"},
    Opener{"Number One", "....XX..../.....X..X./XXXXXXXXXX/XXXXXXXXXX/..X.XXX..."},
    Opener{"Grace System", "XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX....", true},
    Opener{"Mr. T-Spin's STD",
           "X........./X....X..../X....X..../X.X..XX..X/XXXXXXXXXX/XX.X.XXXXX"}};

Stack shapeOf(const Opener& opener, bool mirrored)
{
    Stack shape;
    int y = static_cast<int>(std::ranges::count(opener.rows, '/'));
    int x = 0;
    for (const char cell : opener.rows) {
        if (cell == 'X')
            shape.columns[mirrored ? srs::columns - 1 - x : x] |= Stack::Column{1} << y;
        x = cell == '/' ? 0 : x + 1;
        y -= cell == '/' ? 1 : 0;
    }
    return shape;
}
} // namespace

std::span<const Opener> openers()
{
    return openerBook;
}

std::optional<PlayedOpener> openerOf(const History& game)
{
    if (!traitsOf(game.setup()).hasStreaks || game.at(game.first()).tally.stack.height > 0)
        return std::nullopt;
    Layout layout{Memory(srs::boardSize)};
    Stack built;
    std::optional<PlayedOpener> found;
    Frame frame = game.first() - 1;
    for (int pieces = 1; pieces <= tetrominoCount; ++pieces) {
        const std::optional<Frame> lock = game.nextFrameWith(Event::Locked, frame);
        if (!lock)
            break;
        frame = *lock;
        // Garbage lifts an opener without changing it.
        const Piece piece =
            game.at(frame).piece.moved(0, garbage::rowsOn(game.at(frame - 1).memory));
        if (!layout.board().fits(piece))
            break;
        for (const Point cell : layout.planned(piece).cells)
            built.columns[cell.x] |= Stack::Column{1} << srs::flipped(cell.y);
        layout.place(piece);
        for (const Opener& opener : openerBook)
            for (const bool mirrored : {false, true})
                if (built == shapeOf(opener, mirrored))
                    found = {opener.name, mirrored, frame, opener.isForPerfectClear};
    }
    return found;
}
} // namespace sf::modern
