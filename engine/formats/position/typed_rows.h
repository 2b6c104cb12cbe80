#pragma once

#include <QStringList>

namespace sf {
/// Reads a board's rows as people type or draw them: with borders, commas, spaces or emoji.
class TypedRows {
public:
    /// `lines` is all of the text, since what a white square means depends on the other lines.
    TypedRows(int width, const QStringList& lines);

    /// Takes a row or a border. False for a line before the first row that is words instead.
    /// Throws `Error` for a row with a mistake.
    bool take(const QString& line);

    /// With `.` for an empty cell.
    const QStringList& rows() const { return m_rows; }

private:
    QString withLettersForEmoji(QString line) const;
    /// The cells, if commas, semicolons or tabs part as many as the board is wide.
    std::optional<QString> separatedCells(const QString& line) const;
    bool looksLikeRow(const QString& row) const;
    void add(QString row);

    int m_width;
    QStringList m_rows;
    bool m_whiteIsEmpty;
    bool m_bordered = false;
};
} // namespace sf
