#include "formats/fumen/fumen_text.h"

#include <QRegularExpression>

namespace sf {
namespace {
/// Digits between spaces that are longer than this are no word, but more of the fumen.
constexpr std::size_t longestWord = 20;

bool isOnCommentLine(const QString& text, qsizetype lineStart)
{
    static const QRegularExpression comment(R"(\G[ \t]*(#(?!\?)|//|title\s*[:=]))",
                                            QRegularExpression::CaseInsensitiveOption);
    return comment.match(text.mid(lineStart, 80)).hasMatch();
}

/// What mail, chat and JSON put into long text, besides spaces.
bool isPadding(QStringView text, qsizetype index)
{
    const QChar c = text[index];
    return c == u'?' || c.category() == QChar::Other_Format ||
           (c == u'\\' && text.mid(index + 1).startsWith(u'/'));
}

void collectDigits(QStringView text, qsizetype index, FumenText& fumen)
{
    bool startsLine = false;
    const auto endWord = [&] {
        std::vector<std::size_t>& ends = fumen.possibleEnds;
        if (!ends.empty() && fumen.digits.size() - ends.back() > longestWord)
            ends.pop_back();
        if (ends.empty() || ends.back() < fumen.digits.size())
            ends.push_back(fumen.digits.size());
    };
    for (; index < text.size(); ++index) {
        const QChar c = text[index];
        const std::size_t digit =
            c.unicode() < 128 ? fumenDigits.find(c.toLatin1()) : std::string_view::npos;
        if (c.isSpace() || (startsLine && c == u'>')) {
            startsLine = startsLine || c == u'\n' || c == u'\r';
            endWord();
        } else if (digit != std::string_view::npos) {
            startsLine = false;
            fumen.digits.push_back(static_cast<std::uint8_t>(digit));
        } else if (!isPadding(text, index)) {
            fumen.stopper = c;
            fumen.stopperAt = index + 1;
            break;
        }
    }
    endWord();
    // A link may have gained a slash at its end.
    if (!fumen.digits.empty() && fumenDigits[fumen.digits.back()] == '/')
        fumen.possibleEnds.insert(fumen.possibleEnds.end() - 1, fumen.digits.size() - 1);
}
} // namespace

std::optional<FumenText> findFumen(const QByteArray& bytes)
{
    if (!bytes.contains('@') && !bytes.contains("%40"))
        return std::nullopt;
    static const QRegularExpression marker(
        R"([vmdD](1[01]\d)@|(?<![\w.])[vmdD](\d{3})@(?![\w-]+\.\w))");
    const QString text = unescaped(QString::fromUtf8(bytes), false);
    std::optional<FumenText> found;
    qsizetype start = 0;
    qsizetype end = text.size();
    qsizetype lineStart = 0;
    qsizetype scanned = 0;
    for (auto matches = marker.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        for (; scanned < match.capturedStart(); ++scanned)
            if (text[scanned] == u'\n' || text[scanned] == u'\r')
                lineStart = scanned + 1;
        const bool commented = isOnCommentLine(text, lineStart);
        if (!found || (found->isCommentedOut && !commented)) {
            found = {.version = match.captured().mid(1, 3).toInt(),
                     .markerAt = match.capturedStart() + 1,
                     .isCommentedOut = commented};
            start = match.capturedEnd();
            end = text.size();
        } else {
            end = std::min(end, match.capturedStart());
            found->others += commented && !found->isCommentedOut ? 0 : 1;
        }
    }
    if (found)
        collectDigits(QStringView(text).left(end), start, *found);
    return found;
}

QString unescaped(const QString& text, bool wide)
{
    const auto isHex = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const bool isWide = wide && QStringView(text).mid(index).startsWith(u"%u");
        const qsizetype length = isWide ? 4 : 2;
        const QStringView digits = QStringView(text).mid(index + length / 2, length);
        const bool isEscape =
            text[index] == u'%' && digits.size() == length && std::ranges::all_of(digits, isHex);
        result += isEscape ? QChar(digits.toUShort(nullptr, 16)) : text[index];
        if (isEscape)
            index += length / 2 + length - 1;
    }
    return result;
}
} // namespace sf
