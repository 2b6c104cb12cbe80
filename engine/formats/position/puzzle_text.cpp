#include "formats/position/puzzle_text.h"

#include "formats/text.h"
#include "rules/rule_set.h"

#include <QRegularExpression>

namespace sf {
namespace {
using Aim = Puzzle::Aim;

Aim aimNamed(const QString& word)
{
    if (word.startsWith("best"))
        return Aim::Best;
    if (word.startsWith("build"))
        return Aim::Build;
    if (word.startsWith(u'p'))
        return Aim::PerfectClear;
    if (word.endsWith("spin"))
        return word == "spin" ? Aim::Spin : Aim::TSpin;
    return Aim::Lines;
}

QString counted(int count, const char* noun)
{
    return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}
} // namespace

Puzzle parseGoal(const QString& text)
{
    static const QRegularExpression form(
        "^(?:an? )?(best(?: placement| move)?|perfect[ -]?clear|pc|build(?:,? (?:with )?t-? "
        "?spins?)?|t-? ?spin|spin|clear)?[ ,]*"
        R"((?:(\d{1,4}) (?:lines?|rows?)|(single|double|triple|tetris))?[ ,]*)"
        R"((?:(?:in|with|within) (\d{1,4})(?: pieces?| moves?)?)?\.?$)");
    const QRegularExpressionMatch match = form.match(text.toLower().simplified());
    const int namedLines =
        1 + static_cast<int>(
                QStringList{"single", "double", "triple", "tetris"}.indexOf(match.captured(3)));
    Puzzle puzzle{aimNamed(match.captured(1)), namedLines + match.captured(2).toInt(),
                  match.captured(4).toInt()};
    if (puzzle.aim == Aim::Lines && puzzle.lines == 0)
        fail(QObject::tr("%1 is no mode and no goal. Goals are like \"best placement\", \"4 lines "
                         "in 3 pieces\", \"T-spin double\" and \"perfect clear in 4 pieces\"")
                 .arg(quoted(text)));
    if (!match.captured(4).isEmpty())
        requireRange("the goal's pieces", puzzle.pieces, 1,
                     puzzle.aim == Aim::Best ? 1 : Puzzle::mostPieces);
    if (linesOf(puzzle.aim).most == 0)
        puzzle.lines = 0; // "A perfect clear, 4 lines" says no more than the board does.
    requireRange("the goal's lines", puzzle.lines, 0, linesOf(puzzle.aim).most);
    return puzzle;
}

QString goalText(const Puzzle& puzzle)
{
    if (puzzle.aim == Aim::Best)
        return "best placement";
    const QStringList words{{},
                            {},
                            "spin",
                            "T-spin",
                            "perfect clear",
                            puzzle.lines > 0 ? "build with T-spins" : "build"};
    QStringList parts{words[static_cast<int>(puzzle.aim)],
                      puzzle.lines > 0 ? counted(puzzle.lines, "line") : QString()};
    parts.removeAll(QString());
    return parts.join(", ") + " in " + counted(puzzle.pieces, "piece");
}

std::vector<PlannedPiece> parseAnswer(const QString& text, BoardSize board)
{
    static const QRegularExpression separators(R"([\s,;:]+)");
    constexpr int highestRow = 100;
    constexpr qsizetype wordsPerPiece = 5;
    const QStringList words = text.toLower().split(separators, Qt::SkipEmptyParts);
    if (words.size() > wordsPerPiece * Puzzle::mostPieces)
        fail(QObject::tr("an answer has at most %1 pieces").arg(Puzzle::mostPieces));
    std::vector<PlannedPiece> answer;
    for (qsizetype first = 0; first < words.size(); first += wordsPerPiece) {
        const std::optional<Tetromino> type = tetrominoFromLetter(words[first][0].unicode());
        if (!type || words[first].size() > 1 || first + wordsPerPiece > words.size())
            fail(
                QObject::tr(
                    "at %1, the answer needs a piece and its four cells, such as \"O a1 b1 a2 b2\"")
                    .arg(quoted(words[first])));
        PlannedPiece& piece = answer.emplace_back(PlannedPiece{*type, {}});
        for (std::size_t index = 0; index < piece.cells.size(); ++index) {
            const QString& word = words[first + 1 + index];
            const int column = word[0].unicode() - 'a';
            const int row = word.mid(1).toInt();
            if (column < 0 || column >= board.columns || row < 1 || row > highestRow)
                fail(QObject::tr("%1 is not a cell of this board; a1 is its bottom left")
                         .arg(quoted(word)));
            piece.cells[index] = {column, board.rows - row};
        }
        piece.cells = inReadingOrder(piece.cells);
    }
    return answer;
}

QString answerText(std::span<const PlannedPiece> answer, BoardSize board)
{
    QStringList pieces;
    for (const PlannedPiece& piece : answer) {
        QString text(letterOf(piece.type));
        for (const Point cell : piece.cells)
            text += QString(" %1%2").arg(QChar('a' + cell.x)).arg(board.rows - cell.y);
        pieces << text;
    }
    return pieces.join(", ");
}
} // namespace sf
