#pragma once

#include "history/timeline.h"

#include <QJsonArray>
#include <QJsonObject>

/// Writers of other programs' files, made from their layouts and apart from our readers.
namespace sf::test {
struct Capture {
    int version = 3;
    int kind = 1;
    int game = 7;
    int everyNth = 2; ///< Of the game's frames.
};

/// A Classic game's screens, as NestrisChamps frames.
QList<QByteArray> filmed(const Timeline& timeline, const Capture& capture = {});

/// A TETR.IO run in which this many pieces are dropped where they spawn, one every 20 frames.
QJsonObject tetrioRun(int pieces, const QJsonObject& options = {},
                      const QJsonArray& laterEvents = {});
QByteArray tetrioSolo(const QJsonObject& run);
/// Two rounds. In each the first player drops five pieces, and gets three rows of garbage.
QByteArray tetrioMatch(const QString& firstPlayer = "left");

} // namespace sf::test
