#include "formats/position/board_text.h"

#include "formats/text.h"

namespace sf {
QString rowText(const Memory& board, int y)
{
    QString row;
    for (int x = 0; x < board.columns(); ++x)
        row += QChar(board[{x, y}] == emptyCell ? '.' : board[{x, y}]);
    return row;
}

QStringList rowsOf(const Memory& board)
{
    QStringList rows;
    for (int y = board.topRow(); y < board.rows(); ++y)
        rows << rowText(board, y);
    return rows;
}

std::optional<Cell> cellFromCharacter(QChar character)
{
    if (QStringView(u"._0-·□░").contains(character))
        return emptyCell;
    if (QStringView(u"Xx#Gg123*@█■▓").contains(character))
        return garbageCell;
    const auto type = tetrominoFromLetter(character.unicode());
    return type ? std::optional(cellOf(*type)) : std::nullopt;
}

Memory boardFromRows(const QStringList& rows, BoardSize size)
{
    if (rows.size() > size.rows)
        fail(QObject::tr("the board has %1 rows, and there is room for %2")
                 .arg(rows.size())
                 .arg(size.rows));
    Memory board(size);
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != size.columns)
            fail(QObject::tr("row %1 is %2 cells wide, not %3")
                     .arg(row + 1)
                     .arg(rows[row].size())
                     .arg(size.columns));
        for (int x = 0; x < size.columns; ++x) {
            const auto cell = cellFromCharacter(rows[row][x]);
            if (!cell)
                fail(QObject::tr("row %1: %2 is not a cell")
                         .arg(row + 1)
                         .arg(quoted(rows[row].mid(x, 1))));
            board[{x, size.rows - static_cast<int>(rows.size()) + row}] = *cell;
        }
    }
    return board;
}

QString lettersOf(std::span<const Tetromino> pieces)
{
    QString letters;
    for (const Tetromino piece : pieces)
        if (piece != Tetromino::None)
            letters += letterOf(piece);
    return letters;
}

QString lettersOf(Tetromino piece)
{
    return lettersOf(std::span(&piece, 1));
}

std::vector<Tetromino> parseQueue(const QString& text)
{
    std::vector<Tetromino> queue;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index].isSpace() || text[index] == u',' || text[index] == u'-')
            continue;
        const auto piece = tetrominoFromLetter(text[index].unicode());
        if (!piece)
            fail(QObject::tr("character %1: %2 is not one of the pieces T, J, Z, O, S, L and I")
                     .arg(index + 1)
                     .arg(quoted(text.mid(index, 1))));
        if (std::ssize(queue) == maxQueue)
            fail(QObject::tr("a queue holds at most %1 pieces").arg(maxQueue));
        queue.push_back(*piece);
    }
    return queue;
}

Tetromino parsePiece(const QString& text)
{
    const std::vector<Tetromino> pieces =
        parseQueue(text.trimmed().toLower() == "none" ? QString() : text);
    if (pieces.size() > 1)
        fail(QObject::tr("expected one piece, not %1").arg(quoted(text)));
    return pieces.empty() ? Tetromino::None : pieces.front();
}
} // namespace sf
