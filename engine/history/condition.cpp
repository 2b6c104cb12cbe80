#include "history/condition.h"

#include "rules/fields.h"

#include <charconv>

namespace sf {
class Condition::Parser {
public:
    Parser(std::string_view text, Rules rules) : m_text(text), m_rules(rules)
    {
        if (text.size() > maxLength)
            throw ConditionError(maxLength, text.size() - maxLength,
                                 "a condition has at most " + std::to_string(maxLength) +
                                     " characters");
        for (char& c : m_text)
            if (c >= 'A' && c <= 'Z')
                c = static_cast<char>(c - 'A' + 'a');
        advance();
    }

    Condition parse()
    {
        parseAny(0);
        if (!m_token.empty())
            fail(m_token, m_token == ")" ? "this bracket was never opened"
                                         : R"(expected "and", "or" or the end)");
        return std::move(m_result);
    }

private:
    /// What a comparison's side can be compared with.
    enum class Type : std::uint8_t { Number, Piece, Phase };

    struct Typed {
        Operand operand;
        Type type;
    };

    static bool isWordCharacter(char c)
    {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
    }

    [[noreturn]] void fail(std::string_view token, const std::string& cause) const
    {
        throw ConditionError(token.data() - m_text.data(), token.size(), cause);
    }

    void advance()
    {
        const std::string_view text = m_text;
        const std::size_t start = std::min(text.find_first_not_of(" \t\r\n", m_end), text.size());
        m_end = std::min(start + 1, text.size());
        if (start < text.size() && (isWordCharacter(text[start]) || text[start] == '-')) {
            while (m_end < text.size() && isWordCharacter(text[m_end]))
                ++m_end;
        } else {
            for (const std::string_view pair : {"==", "!=", "<=", ">=", "&&", "||"})
                if (text.substr(start, 2) == pair)
                    ++m_end;
        }
        m_token = text.substr(start, m_end - start);
    }

    bool take(std::string_view word, std::string_view symbol)
    {
        if (m_token != word && m_token != symbol)
            return false;
        advance();
        return true;
    }

    std::size_t add(const Node& node)
    {
        m_result.m_nodes.push_back(node);
        return m_result.m_nodes.size() - 1;
    }

    std::size_t parseAny(int depth)
    {
        std::size_t node = parseAll(depth);
        while (take("or", "||"))
            node = add({.op = Operator::Or, .first = node, .second = parseAll(depth)});
        return node;
    }

    std::size_t parseAll(int depth)
    {
        std::size_t node = parseOne(depth);
        while (take("and", "&&"))
            node = add({.op = Operator::And, .first = node, .second = parseOne(depth)});
        return node;
    }

    std::size_t parseOne(int depth)
    {
        const std::string_view opening = m_token;
        if (depth > maxDepth)
            fail(opening, "a condition is nested at most " + std::to_string(maxDepth) + " deep");
        if (take("not", "!"))
            return add({.op = Operator::Not, .first = parseOne(depth + 1)});
        if (!take("(", "("))
            return parseComparison();
        const std::size_t node = parseAny(depth + 1);
        if (m_token.empty())
            fail(opening, "this bracket is never closed");
        if (!take(")", ")"))
            fail(m_token, R"(expected "and", "or" or a closing bracket)");
        return node;
    }

    std::string_view takeOperand()
    {
        const std::string_view word = m_token;
        if (word.empty() || !isWordCharacter(word.back()))
            fail(word, "expected a field, a number, a piece or a phase");
        advance();
        return word;
    }

    std::size_t parseComparison()
    {
        constexpr std::array<std::string_view, 6> symbols{"==", "!=", "<", "<=", ">", ">="};
        const std::string_view leftWord = takeOperand();
        resolve(leftWord, {});
        const auto symbol = std::ranges::find(symbols, m_token == "=" ? "==" : m_token);
        if (symbol == symbols.end())
            fail(m_token, "expected one of == != < <= > >=");
        advance();
        const std::string_view rightWord = takeOperand();
        const Typed left = resolve(leftWord, rightWord);
        const Typed right = resolve(rightWord, leftWord);
        constexpr std::array<const char*, 3> wanted{"a number", "a piece: T, J, Z, O, S, L or I",
                                                    "a phase, such as fall or lock"};
        if (left.type != right.type)
            fail(rightWord, std::string("expected ") + wanted[static_cast<int>(left.type)]);
        return add({static_cast<Operator>(symbol - symbols.begin()), left.operand, right.operand});
    }

    Typed resolve(std::string_view word, std::string_view otherSide) const
    {
        const auto phase = std::ranges::find(phaseNames, word);
        const std::optional<Field> field = findField(m_rules, word);
        // "score" is both a field and a phase.
        if (phase != phaseNames.end() && (!field || otherSide == "phase"))
            return {{nullptr, phase - phaseNames.begin()}, Type::Phase};
        if (field)
            return {{field->read},
                    field->kind == Field::Kind::Piece   ? Type::Piece
                    : field->kind == Field::Kind::Phase ? Type::Phase
                                                        : Type::Number};
        if (word == "none")
            return {{nullptr, indexOf(Tetromino::None)}, Type::Piece};
        if (const auto piece = tetrominoFromLetter(word[0]); piece && word.size() == 1)
            return {{nullptr, indexOf(*piece)}, Type::Piece};
        if (word[0] > '9')
            fail(word,
                 "there is no field \"" + std::string(word.substr(0, 40)) + "\" in these rules");
        const bool hex = word.starts_with("0x");
        std::int64_t value = 0;
        const auto parsed = std::from_chars(word.data() + (hex ? 2 : 0), word.data() + word.size(),
                                            value, hex ? 16 : 10);
        if (parsed.ec != std::errc() || parsed.ptr != word.data() + word.size())
            fail(word, "this is not a whole number of up to 18 digits");
        return {{nullptr, value}, Type::Number};
    }

    std::string m_text;
    Rules m_rules;
    std::string_view m_token;
    std::size_t m_end = 0;
    Condition m_result;
};

Condition Condition::parse(std::string_view text, Rules rules)
{
    return Parser(text, rules).parse();
}

bool Condition::holds(const Node& node, const GameState& state) const
{
    const std::int64_t left = node.left.valueIn(state);
    const std::int64_t right = node.right.valueIn(state);
    switch (node.op) {
    case Operator::Equal:
        return left == right;
    case Operator::NotEqual:
        return left != right;
    case Operator::Less:
        return left < right;
    case Operator::LessOrEqual:
        return left <= right;
    case Operator::Greater:
        return left > right;
    case Operator::GreaterOrEqual:
        return left >= right;
    case Operator::And:
        return holds(m_nodes[node.first], state) && holds(m_nodes[node.second], state);
    case Operator::Or:
        return holds(m_nodes[node.first], state) || holds(m_nodes[node.second], state);
    case Operator::Not:
        break;
    }
    return !holds(m_nodes[node.first], state);
}

std::vector<Frame> Condition::framesIn(const History& history) const
{
    std::vector<Frame> frames;
    bool before = false;
    for (GameState state = history.at(history.first());; history.advance(state)) {
        const bool now = (*this)(state);
        if (now && !before)
            frames.push_back(state.frame);
        before = now;
        if (state.frame == history.last())
            return frames;
    }
}
} // namespace sf
