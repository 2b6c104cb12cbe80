#pragma once

#include "formats/fumen_page.h"
#include "formats/loaded_game.h"
#include "formats/position_text.h"

#include <variant>

namespace sf {
using Content = std::variant<LoadedGame, Scene, Fumen>;

/// Reads any kind of file, which its content decides. A position takes what it leaves unsaid from
/// `defaults`. Throws `Error`.
Content readAny(const QByteArray& file, const Setup& defaults = {});
/// As above, and adds all that the user should know about a file that did open.
Content readAny(const QByteArray& file, const Setup& defaults, QStringList& warnings);
/// A position, or a fumen's first page, becomes a game that starts there. Throws `Error`.
LoadedGame gameOf(Content content);

inline LoadedGame readGame(const QByteArray& bytes)
{
    return gameOf(readAny(bytes));
}

enum class FileFormat : std::uint8_t { Recording, Movie, Fumen, Position };
/// By the name's ending, in any letter case.
std::optional<FileFormat> formatOfName(const QString& name);
/// Throws `Error` if the format cannot hold the content.
QByteArray writeAny(const Content& content, FileFormat format);
} // namespace sf
