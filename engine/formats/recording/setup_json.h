#pragma once

#include "core/setup.h"
#include "formats/json.h"

namespace sf {
inline constexpr std::array spinWords{"t-spins", "t-spins+", "all-mini",  "all-mini+",
                                      "all",     "all+",     "mini-only", "none"};
inline constexpr std::array regionWords{"ntsc", "pal"};
inline constexpr std::array typeWords{"a", "b"};
inline constexpr std::array goalWords{"marathon", "sprint",  "ultra", "endless",
                                      "dig",      "sandbox", "versus"};

/// The rules that a word names, in any letter case. Throws `Error`, listing the words.
Rules rulesNamed(const QString& word);
QString wordFor(Rules rules);

QJsonObject toJson(const Setup& setup);
/// Throws `Error` for a set-up that is malformed or cannot be played.
Setup setupFromJson(const QJsonValue& value);
/// As `setupFromJson`, for a second set-up in one game. It must have the first one's board.
Setup setupLike(const Setup& first, const QJsonValue& value);
/// Up to 16 hex digits. Throws `Error`.
std::uint64_t parseSeed(const QString& text);
/// Sets a seed that the user typed: for Classic, a six-digit fixed sequence. Throws `Error`.
void applyTypedSeed(Setup& setup, const QString& text);
} // namespace sf
