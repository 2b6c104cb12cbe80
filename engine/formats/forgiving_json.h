#pragma once

#include <QJsonObject>
#include <QStringList>

namespace sf {
/// Parses an object that may have been edited by hand. A comma too many or too few is put right,
/// and a value that cannot be read is left out; `problems` names each. Throws `Error` if nothing
/// can be read.
QJsonObject parseForgivingly(const QByteArray& bytes, QStringList& problems);
} // namespace sf
