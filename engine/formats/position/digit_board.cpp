#include "formats/position/digit_board.h"

#include "formats/text.h"

#include <QRegularExpression>
#include <QUrl>

namespace sf {
namespace {
const QRegularExpression& boardDigits()
{
    static const QRegularExpression digits(R"((?<!\d)[0-3]{200}(?!\d))");
    return digits;
}

/// A request goes on `|level|lines|current|next|`, and numbers its pieces.
void readRequest(const QString& rest, DigitBoard& board)
{
    // A request to rate a move has the board after that move first.
    const QStringList fields = QString(rest)
                                   .remove(boardDigits())
                                   .split(u'|')
                                   .mid(boardDigits().match(rest).capturedStart() == 1 ? 2 : 1);
    const QStringList keys{"level", "lines", "current", "next"};
    for (qsizetype index = 0; index < std::min(keys.size(), fields.size()); ++index) {
        bool isNumber = false;
        const int number = fields[index].toInt(&isNumber);
        const bool isPiece = index >= 2 && isNumber && number < 7;
        if (!fields[index].isEmpty() && number >= 0)
            board.keys.append(
                {keys[index], isPiece ? QString("IOLJTSZ").mid(number, 1) : fields[index]});
    }
}
} // namespace

QString writeDigitBoard(const Position& position)
{
    if (position.board.columns() != 10 || position.board.rows() != 20)
        fail(QObject::tr("StackRabbit takes only Classic boards"));
    QString digits;
    for (const Cell cell : position.board.bytes().first(200))
        digits += cell == emptyCell ? u'0' : u'1';
    const auto numberOf = [](Tetromino type) {
        return QString::number(QString("IOLJTSZ").indexOf(QChar(letterOf(type))));
    };
    return QStringList{digits,
                       QString::number(position.level),
                       QString::number(position.lines),
                       numberOf(position.current),
                       numberOf(position.queue.empty() ? Tetromino::None : position.queue.front()),
                       {}}
        .join(u'|');
}

bool holdsDigitBoard(const QByteArray& bytes)
{
    return boardDigits().match(QString::fromLatin1(bytes.left(1 << 20))).hasMatch();
}

std::optional<DigitBoard> readDigitBoard(const QString& line)
{
    const QString text = QUrl::fromPercentEncoding(line.toUtf8());
    const QRegularExpressionMatch match = boardDigits().match(text);
    if (!match.hasMatch())
        return std::nullopt;
    DigitBoard board{.hasAnother = boardDigits().match(text, match.capturedEnd()).hasMatch()};
    for (qsizetype start = 0; start < match.capturedLength(); start += 10)
        board.rows << match.captured().mid(start, 10);
    if (const QString rest = text.mid(match.capturedEnd()); rest.startsWith(u'|'))
        readRequest(rest, board);
    static const QRegularExpression parameter(R"re(\b(\w+)"?\s*[=:]\s*"?(\w+))re");
    for (auto found = parameter.globalMatch(text); found.hasNext();) {
        const QRegularExpressionMatch pair = found.next();
        board.keys.append({pair.captured(1), pair.captured(2)});
    }
    return board;
}
} // namespace sf
