#include "core/pattern.h"

#include "core/error.h"

namespace sf {
namespace {
using Elements = std::vector<Pattern::Element>;
constexpr unsigned allPieces = (1U << tetrominoCount) - 1;

class PatternParser {
public:
    explicit PatternParser(std::string_view text) : m_text(text) {}

    std::vector<Elements> alternatives()
    {
        std::vector<Elements> all(1);
        while (m_place < m_text.size())
            if (take('#'))
                m_place = std::min(m_text.find('\n', m_place), m_text.size());
            else if (take(';') || take('\n'))
                all.emplace_back();
            else if (!take(',') && !take(' ') && !take('\t') && !take('\r'))
                all.back().push_back(element());
        std::erase_if(all, [](const Elements& elements) { return elements.empty(); });
        return all;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const
    {
        throw Error("character " + std::to_string(m_place + 1) + ": " + cause);
    }

    char peek() const { return m_place < m_text.size() ? m_text[m_place] : '\0'; }

    bool take(char wanted)
    {
        const bool found = peek() == wanted;
        m_place += found ? 1 : 0;
        return found;
    }

    unsigned piece(const char* expected, unsigned taken)
    {
        const std::optional<Tetromino> type =
            tetrominoFromLetter(static_cast<unsigned char>(peek()));
        if (!type)
            refuse(std::string("expected ") + expected);
        if ((taken >> indexOf(*type) & 1) != 0)
            refuse(std::string(1, letterOf(*type)) + " is in the set twice");
        ++m_place;
        return 1U << indexOf(*type);
    }

    unsigned set()
    {
        const bool excludes = take('^');
        unsigned pieces = 0;
        while (peek() != ']')
            pieces |= piece("a piece's letter or ]", pieces);
        pieces ^= excludes ? allPieces : 0;
        if (pieces == 0)
            refuse("the set is empty");
        ++m_place;
        return pieces;
    }

    Pattern::Element element()
    {
        if (peek() != '*' && peek() != '[')
            return {piece("a piece's letter, * or [", 0), 1};
        const unsigned pieces = m_text[m_place++] == '*' ? allPieces : set();
        const int size = std::popcount(pieces);
        if (take('!'))
            return {pieces, size};
        if (!take('p') && !take('P'))
            return {pieces, 1};
        const int count = peek() - '0';
        if (count < 1 || count > size)
            refuse("expected a number from 1 to " + std::to_string(size) + " after p");
        ++m_place;
        return {pieces, count};
    }

    std::string_view m_text;
    std::size_t m_place = 0;
};

int lengthOf(const Elements& elements)
{
    int length = 0;
    for (const Pattern::Element& element : elements)
        length += element.count;
    return length;
}

/// Calls `visit(set, taken)` for each of the first `pieces` places: its set, and how many places
/// before it draw from the same.
template <typename Visit>
void forEachPlace(const Elements& elements, int pieces, Visit visit)
{
    for (const Pattern::Element& element : elements)
        for (int taken = 0; taken < element.count && pieces > 0; ++taken, --pieces)
            visit(element.set, taken);
}

std::vector<Queue> queuesOf(const Elements& elements, int pieces)
{
    std::vector<Queue> queues(1);
    forEachPlace(elements, pieces, [&](unsigned set, int taken) {
        std::vector<Queue> longer;
        for (const Queue queue : queues) {
            unsigned left = set;
            for (int back = 1; back <= taken; ++back)
                left &= ~(1U << indexOf(queue[queue.size() - back]));
            for (; left != 0; left &= left - 1)
                longer.push_back(queue.followedBy(tetrominoes[std::countr_zero(left)]));
        }
        queues = std::move(longer);
    });
    return queues;
}
} // namespace

Pattern Pattern::parse(std::string_view text)
{
    if (text.size() > longestText)
        throw Error("a pattern has at most " + std::to_string(longestText) + " characters");
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    Pattern pattern;
    pattern.m_alternatives = PatternParser(text).alternatives();
    if (pattern.m_alternatives.empty())
        throw Error("there is no piece in it");
    for (const Elements& elements : pattern.m_alternatives)
        if (lengthOf(elements) != pattern.length())
            throw Error("the alternatives must be equally long, but have " +
                        std::to_string(pattern.length()) + " and " +
                        std::to_string(lengthOf(elements)) + " pieces");
    return pattern;
}

int Pattern::length() const
{
    return lengthOf(m_alternatives.front());
}

std::vector<Queue> Pattern::queues(int pieces) const
{
    double total = 0;
    for (const Elements& elements : m_alternatives) {
        double count = 1;
        forEachPlace(elements, pieces,
                     [&](unsigned set, int taken) { count *= std::popcount(set) - taken; });
        total += count;
    }
    if (total > mostQueues)
        throw Error("the pattern has more than five million queues, which is the limit");
    std::vector<Queue> all;
    for (const Elements& elements : m_alternatives)
        std::ranges::copy(queuesOf(elements, pieces), std::back_inserter(all));
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

std::vector<Tetromino> Pattern::deal(Random& random) const
{
    std::vector<Tetromino> pieces;
    unsigned left = 0;
    forEachPlace(m_alternatives[random.below(static_cast<int>(m_alternatives.size()))], length(),
                 [&](unsigned set, int taken) {
                     left = taken == 0 ? set : left;
                     unsigned rest = left;
                     for (int skip = random.below(std::popcount(left)); skip > 0; --skip)
                         rest &= rest - 1;
                     pieces.push_back(tetrominoes[std::countr_zero(rest)]);
                     left ^= rest & -rest;
                 });
    return pieces;
}
} // namespace sf
