#pragma once

#include <QString>

#include <optional>
#include <vector>

/// Finding a fumen among the text that people paste with it.
namespace sf {
inline constexpr std::string_view fumenDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The digits that follow a marker such as `v115@`. Words that follow a fumen look like digits
/// too, so only decoding the pages can tell where it ends.
struct FumenText {
    int version = 0;
    qsizetype markerAt = 0; ///< Counting characters from 1.
    std::vector<std::uint8_t> digits;
    /// The numbers of digits after which it may end, because ordinary words follow. Rising.
    std::vector<std::size_t> possibleEnds;
    /// The character that the digits stop at, and its place. Empty at the end of the text.
    QString stopper;
    qsizetype stopperAt = 0;
    bool isCommentedOut = false;
    int others = 0; ///< Further fumens in the text that are not commented out.
};

/// The first fumen that is not on a comment line or a position's title line, or else the first.
std::optional<FumenText> findFumen(const QByteArray& bytes);
/// Undoes `%XX`, and with `wide` also `%uXXXX`, in one pass. Any other per cent sign stays.
QString unescaped(const QString& text, bool wide);
} // namespace sf
