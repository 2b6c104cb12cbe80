#pragma once

#include <QByteArray>
#include <QStringList>

namespace sf::test {
QStringList fuzzedParsers();
/// Feeds bytes to a parser, which may refuse them. What it accepts must survive being written and
/// read again; false if it does not.
bool survivesParser(const QString& parser, const QByteArray& bytes);
} // namespace sf::test
