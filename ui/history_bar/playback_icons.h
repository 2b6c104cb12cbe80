#pragma once

#include <QColor>
#include <QIcon>

namespace sf {
enum class Symbol : std::uint8_t { ToEnd, Piece, Step, Play, Pause };

/// A transport symbol, pointing right or, with `backwards`, left.
QIcon transportIcon(Symbol symbol, bool backwards, const QColor& colour, const QColor& disabled);
} // namespace sf
