#pragma once

#include "formats/fumen/fumen_page.h"
#include "formats/loaded_game.h"
#include "formats/position/position_text.h"
#include "formats/sources.h"

#include <variant>

namespace sf {
using Content = std::variant<LoadedGame, Scene, Fumen>;

/// A file of any kind, which its content decides; it may be gzipped. Some kinds hold several games.
class AnyFile {
public:
    /// Throws `Error`.
    explicit AnyFile(const InputFile& file, const Progress& progress = unwatched);

    /// The games of a file that one of `allSources` recognises. Empty for every other kind.
    const std::vector<ListedGame>& foreignGames() const { return m_games; }

    int count() const { return std::max(static_cast<int>(m_games.size()), 1); }

    /// `index` counts from 0. A position takes what it leaves unsaid from `defaults`. Adds all that
    /// the user should know to `warnings`. Throws `Error`.
    Content read(int index, const Setup& defaults, QStringList& warnings) const;

private:
    QByteArray m_bytes;
    std::vector<ListedGame> m_games;
};

/// A position, or a fumen's first page, becomes a game that starts there. Throws `Error`.
LoadedGame gameOf(Content content);

/// The name of a picture's format, such as PNG, or null for any other file. The `pictures` layer
/// reads them.
const char* pictureFormatOf(const QByteArray& bytes);

/// Nothing if the file is a picture. A GIF is one unless it shows a game. Throws `Error`.
std::optional<AnyFile> unlessPicture(const InputFile& file, const Progress& progress);

enum class FileFormat : std::uint8_t { Recording, Movie, Fumen, Position };
/// By the name's ending, in any letter case.
std::optional<FileFormat> formatOfName(const QString& name);
/// Throws `Error` if the format cannot hold the content.
QByteArray writeAny(const Content& content, FileFormat format);
} // namespace sf
