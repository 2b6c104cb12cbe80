#pragma once

#include <QSize>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace sf::video {
/// Reads NUT, the container in which FFmpeg pipes raw pictures together with their size and times.
/// It handles one stream, and trusts the checksums.
class NutReader {
public:
    /// Fills the bytes from the stream. False if the stream ends first.
    using Source = std::function<bool(std::span<std::uint8_t>)>;

    struct Packet {
        double seconds = 0;
        std::uint64_t length = 0; ///< Of the picture, which comes next in the stream.
    };

    /// Reads up to the bytes of the next picture, which the caller then has to take. Nothing at the
    /// end.
    std::optional<Packet> next(const Source& source);

    /// Known from the first packet on.
    QSize pictureSize() const { return m_size; }

private:
    class Fields;

    /// What a packet's first byte stands for.
    struct Code {
        std::uint64_t flags = 0;
        std::int64_t timeStep = 0;
        std::uint64_t lengthFactor = 1;
        std::uint64_t length = 0;
        std::uint64_t reservedFields = 0;
    };

    void readHeader(Fields& fields);
    void readMainHeader(Fields& fields);
    void readStreamHeader(Fields& fields);
    Packet readPacket(Fields& fields, Code code);

    bool m_hasBegun = false;
    std::array<Code, 256> m_codes;
    double m_secondsPerTick = 0;
    std::int64_t m_shortTimes = 1; ///< A smaller time gives only the low bits of the whole one.
    std::int64_t m_ticks = 0;
    QSize m_size;
};
} // namespace sf::video
