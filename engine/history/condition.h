#pragma once

#include "core/error.h"
#include "history/timeline.h"

#include <string>

namespace sf {
/// A mistake in a condition's text. `offset` and `length` are in bytes.
class ConditionError : public Error {
public:
    ConditionError(std::size_t offset, std::size_t length, const std::string& cause)
        : Error("column " + std::to_string(offset + 1) + ": " + cause), m_offset(offset),
          m_length(length)
    {}

    std::size_t offset() const { return m_offset; }

    std::size_t length() const { return m_length; }

private:
    std::size_t m_offset;
    std::size_t m_length;
};

/// A test of one frame, such as `holes > 0 and piece == T`.
class Condition {
public:
    static constexpr std::size_t maxLength = 4000;
    static constexpr int maxDepth = 100;

    /// Throws `ConditionError`.
    static Condition parse(std::string_view text, Rules rules);

    bool operator()(const GameState& state) const { return holds(m_nodes.back(), state); }

    /// The frames on which the condition turns true. The first frame counts if it is true there.
    std::vector<Frame> framesIn(const History& history) const;

private:
    class Parser;
    enum class Operator : std::uint8_t {
        Equal,
        NotEqual,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        And,
        Or,
        Not
    };

    struct Operand {
        std::int64_t (*read)(const GameState&) = nullptr;
        std::int64_t constant = 0;

        std::int64_t valueIn(const GameState& state) const
        {
            return read != nullptr ? read(state) : constant;
        }
    };

    struct Node {
        Operator op;
        Operand left;
        Operand right;
        std::size_t first = 0;
        std::size_t second = 0;
    };

    bool holds(const Node& node, const GameState& state) const;

    std::vector<Node> m_nodes; ///< Children before parents, so the root is last.
};
} // namespace sf
