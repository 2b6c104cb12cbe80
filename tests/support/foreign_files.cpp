#include "support/foreign_files.h"

#include "rules/picture.h"

#include <QJsonDocument>

namespace sf::test {
namespace {
class BitWriter {
public:
    void put(std::int64_t value, int width)
    {
        for (--width; width >= 0; --width, ++m_count) {
            if (m_count % 8 == 0)
                m_bytes += '\0';
            m_bytes.back() =
                static_cast<char>(m_bytes.back() | (value >> width & 1) << (7 - m_count % 8));
        }
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    int m_count = 0;
};

void putCounters(BitWriter& bits, const GameState& state, int version)
{
    const std::int64_t score = state.score % 1'600'000;
    if (version == 1)
        bits.put(score, 21);
    bits.put(state.lines, version == 1 ? 9 : 12);
    bits.put(state.level, version == 1 ? 6 : 8);
    if (version > 1)
        bits.put(score, 24);
}

QByteArray screenOf(const GameState& state, const Capture& capture)
{
    constexpr int unknown = -1;
    const int version = capture.version;
    BitWriter bits;
    bits.put(version < 4 ? version << 5 | capture.kind << 3 : 0x90 | capture.kind, 8);
    bits.put(0, version < 4 ? 0 : 8);
    bits.put(capture.game, 16);
    bits.put(5'000'000 + qRound64(1000 * state.frame / traitsOf(state.setup).frameRate), 28);
    putCounters(bits, state, version);
    bits.put(unknown, 5);
    bits.put(indexOf(state.next[0]), 3);
    if (version < 4 || capture.kind != 0)
        bits.put(unknown, 8);
    if (version < 4 || capture.kind == 1)
        for (int field = 0; field < 8; ++field)
            bits.put(unknown, field < 7 ? 7 + std::min(version, 3) : std::min(version, 3) - 1);
    const Picture picture = pictureOf(state);
    for (int index = 0; index < 200; ++index) {
        const Tile tile = picture[{index % 10, picture.firstRow + index / 10}];
        bits.put(tile.cell != emptyCell && tile.look != Tile::Look::Ghost ? 1 : 0, 2);
    }
    bits.put(0, version == 1 ? 8 : 0);
    return bits.bytes();
}

QJsonObject garbageEvent(const char* type, int frame)
{
    const QJsonObject garbage{{"type", "garbage"}, {"amt", 3}, {"iid", 1}, {"ackiid", 0}};
    return {{"frame", frame},
            {"type", "ige"},
            {"data", QJsonObject{{"type", type}, {"data", garbage}}}};
}

QByteArray tetrioFile(const QJsonObject& replay)
{
    return QJsonDocument(QJsonObject{{"gamemode", "40l"},
                                     {"ts", "2025-03-04T05:06:07.000Z"},
                                     {"users", QJsonArray{QJsonObject{{"username", "left"}}}},
                                     {"replay", replay}})
        .toJson(QJsonDocument::Compact);
}
} // namespace

QList<QByteArray> filmed(const Timeline& timeline, const Capture& capture)
{
    QList<QByteArray> screens;
    for (GameState state = timeline.at(timeline.first()); state.frame < timeline.last();
         timeline.advance(state))
        if (state.frame % capture.everyNth == 0)
            screens << screenOf(state, capture);
    if (timeline.lastState().phase == Phase::Won)
        screens << screenOf(timeline.lastState(), capture);
    return screens;
}

QJsonObject tetrioRun(int pieces, const QJsonObject& options, const QJsonArray& laterEvents)
{
    QList<QJsonObject> events;
    for (int piece = 1; piece <= pieces; ++piece)
        for (const char* type : {"keydown", "keyup"})
            events << QJsonObject{{"frame", 20 * piece},
                                  {"type", type},
                                  {"data", QJsonObject{{"key", "hardDrop"}, {"subframe", 0}}}};
    for (const auto& event : laterEvents)
        events << event.toObject();
    std::ranges::stable_sort(events, {},
                             [](const QJsonObject& event) { return event["frame"].toInt(); });
    QJsonArray sorted;
    std::ranges::copy(events, std::back_inserter(sorted));
    QJsonObject all = options;
    all["seed"] = options["seed"].toInt(12345);
    const QJsonObject stats{{"piecesplaced", pieces}, {"lines", 0}};
    return {{"frames", 20 * pieces + 10},
            {"events", sorted},
            {"options", all},
            {"results", QJsonObject{{"stats", stats}, {"gameoverreason", "winner"}}}};
}

QByteArray tetrioSolo(const QJsonObject& run)
{
    return tetrioFile(run);
}

QByteArray tetrioMatch(const QString& firstPlayer)
{
    const QJsonObject options{{"hasgarbage", true}};
    const QJsonArray garbage{garbageEvent("interaction", 25),
                             garbageEvent("interaction_confirm", 27)};
    const QJsonArray round{
        QJsonObject{{"username", firstPlayer}, {"replay", tetrioRun(5, options, garbage)}},
        QJsonObject{{"username", "right"}, {"replay", tetrioRun(3, options)}}};
    const QJsonArray second{round[0],
                            QJsonObject{{"username", "right"}, {"replay", tetrioRun(4, options)}}};
    return tetrioFile({{"rounds", QJsonArray{round, second}}});
}

} // namespace sf::test
