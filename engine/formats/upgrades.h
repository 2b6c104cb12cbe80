#pragma once

#include "formats/text.h"

#include <span>

namespace sf {
/// Rewrites a stored document as the following version of its format would have it.
template <typename Document>
using Upgrade = void (*)(Document&);

/// All of a format's steps, the first from version 1 to 2. Its reader knows only the newest
/// version.
template <typename Document>
using Upgrades = std::span<const Upgrade<Document>>;

/// Throws `Error` for a version from a later release.
inline void requireKnownVersion(qint64 version, int newestVersion)
{
    if (version > newestVersion)
        fail(QObject::tr("the file has format version %1, from a newer Stackframe; this one reads "
                         "up to version %2")
                 .arg(version)
                 .arg(newestVersion));
}

template <typename Document>
void upgrade(Document& document, int version, Upgrades<Document> upgrades)
{
    requireKnownVersion(version, static_cast<int>(upgrades.size()) + 1);
    for (const Upgrade<Document> step : upgrades.subspan(version - 1))
        step(document);
}
} // namespace sf
