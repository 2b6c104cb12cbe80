#include "rules/fields.h"

#include <cstdio>

namespace sf {
namespace {
template <auto Member>
std::int64_t readVariable(const GameState& state)
{
    return static_cast<std::int64_t>(state.*Member);
}

template <auto Member>
std::int64_t readPiece(const GameState& state)
{
    return static_cast<std::int64_t>(state.piece.*Member);
}

template <auto Member>
std::int64_t readTally(const GameState& state)
{
    return state.tally.*Member;
}

template <auto Member>
std::int64_t readStack(const GameState& state)
{
    return state.tally.stack.*Member;
}

constexpr std::array commonFields{
    Field{"frame", "The frame's number", readVariable<&Variables::frame>},
    Field{"phase", "What the rules are doing", readVariable<&Variables::phase>, Field::Kind::Phase},
    Field{"piece", "The current piece", readPiece<&Piece::type>, Field::Kind::Piece},
    Field{"next", "The next piece",
          [](const GameState& s) -> std::int64_t { return indexOf(s.next[0]); },
          Field::Kind::Piece},
    Field{"x", "The piece's column", readPiece<&Piece::x>},
    Field{"y", "The piece's row", readPiece<&Piece::y>},
    Field{"id", "Clockwise turns from the spawn shape", readPiece<&Piece::turn>},
    Field{"das", "How far auto-repeat has charged", readVariable<&Variables::das>},
    Field{"gravity", "Progress towards the next fall", readVariable<&Variables::gravity>},
    Field{"rng", "The random generator's low 16 bits",
          [](const GameState& s) { return static_cast<std::int64_t>(s.random.state & 0xffff); },
          Field::Kind::Hex},
    Field{"score", "The score", readVariable<&Variables::score>},
    Field{"lines", "The line count", readVariable<&Variables::lines>},
    Field{"level", "The level", readVariable<&Variables::level>},
    Field{"cleared", "Rows scored on this frame", readVariable<&Variables::cleared>},
    Field{"height", "The tallest column", readStack<&StackShape::height>},
    Field{"holes", "Empty cells with a filled one above them", readStack<&StackShape::holes>},
    Field{"newholes", "Holes that the piece just placed has added",
          [](const GameState& s) -> std::int64_t {
              return s.phase == Phase::Spawn
                         ? std::max(s.tally.stack.holes - s.tally.holesAtSpawn, 0)
                         : 0;
          }},
    Field{"daslost", "DAS charge thrown away by a press on this frame",
          readVariable<&Variables::dasLost>},
    Field{"drought", "Pieces since the last I", readTally<&Tally::drought>},
    Field{"burn", "Rows cleared since the last four-line clear", readTally<&Tally::burn>},
    Field{"pieces", "Pieces dealt", readTally<&Tally::pieces>},
    Field{"gap", "1 where a game that was played elsewhere was out of sight",
          [](const GameState& s) -> std::int64_t { return s.sight == Sight::Lost ? 1 : 0; }},
};
} // namespace

std::vector<Field> fieldsOf(Rules rules)
{
    std::vector<Field> fields(commonFields.begin(), commonFields.end());
    for (const Field& own : ruleSetOf(rules).fields()) {
        const auto common = std::ranges::find(fields, own.name, &Field::name);
        if (common == fields.end())
            fields.push_back(own);
        else
            *common = own;
    }
    return fields;
}

std::optional<Field> findField(Rules rules, std::string_view name)
{
    for (const Field& field : fieldsOf(rules))
        if (field.name == name)
            return field;
    return std::nullopt;
}

std::optional<int> addressOf(const Field& field, Rules rules)
{
    constexpr std::array<std::pair<std::string_view, int>, 20> addresses{
        {{"rng", 0x17},    {"last", 0x19},    {"count", 0x1a},   {"x", 0x40},     {"y", 0x41},
         {"id", 0x42},     {"level", 0x44},   {"gravity", 0x45}, {"das", 0x46},   {"phase", 0x48},
         {"redraw", 0x49}, {"drop", 0x4e},    {"pushed", 0x4f},  {"lines", 0x50}, {"flash", 0x52},
         {"score", 0x53},  {"cleared", 0x56}, {"checked", 0x57}, {"clock", 0xb1}, {"next", 0xbf}}};
    for (const auto& [name, address] : addresses)
        if (rules == Rules::Classic && name == field.name)
            return address;
    return std::nullopt;
}

std::string textOf(const Field& field, const GameState& state)
{
    const std::int64_t value = field.read(state);
    switch (field.kind) {
    case Field::Kind::Piece:
        return {letterOf(static_cast<Tetromino>(value))};
    case Field::Kind::Phase:
        return std::string(nameOf(static_cast<Phase>(value)));
    case Field::Kind::Hex: {
        std::array<char, 9> digits{};
        std::snprintf(digits.data(), digits.size(), "%04x", static_cast<unsigned>(value));
        return digits.data();
    }
    case Field::Kind::Number:
        break;
    }
    return std::to_string(value);
}
} // namespace sf
