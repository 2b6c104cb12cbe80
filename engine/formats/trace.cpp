#include "formats/trace.h"

#include "rules/fields.h"

namespace sf {
namespace {
std::string boardDigits(const Memory& memory)
{
    std::string digits;
    for (int y = 0; y < memory.rows(); ++y) {
        unsigned row = 0;
        for (int x = 0; x < memory.columns(); ++x)
            row = row << 1 | (memory[{x, y}] != emptyCell ? 1 : 0);
        for (int digit = (memory.columns() - 1) / 4; digit >= 0; --digit)
            digits += "0123456789abcdef"[row >> 4 * digit & 15];
    }
    return digits;
}
} // namespace

void writeTrace(const History& history, std::ostream& out)
{
    std::vector<Field> columns;
    for (const char* name :
         {"frame", "phase", "piece", "id", "x", "y", "next", "score", "lines", "level", "rng"})
        if (const auto field = findField(history.setup().rules, name))
            columns.push_back(*field);
    GameState state = history.at(history.first());
    std::string board = boardDigits(state.memory);
    while (out) {
        for (const Field& column : columns)
            out << textOf(column, state) << '\t';
        out << board << '\n';
        if (state.frame == history.last())
            break;
        if (history.advance(state).has(Event::StackChanged))
            board = boardDigits(state.memory);
    }
}
} // namespace sf
