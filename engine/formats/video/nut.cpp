#include "formats/video/nut.h"

#include <algorithm>
#include <utility>

namespace sf::video {
namespace {
/// No packet begins with this byte. The next one tells the kind of header.
constexpr std::uint8_t headerMark = 'N';
constexpr int checksumLength = 4;

/// The optional fields of a packet.
enum PacketFlag : std::uint16_t {
    HasTime = 8,
    HasStream = 16,
    HasLength = 32,
    HasChecksum = 64,
    HasReserved = 128,
    HasPrefix = 1024,
    HasMatchTime = 2048,
    HasFlags = 4096,
};
} // namespace

/// Takes values from the stream. Once that has ended, all are 0.
class NutReader::Fields {
public:
    explicit Fields(const Source& source) : m_source(source) {}

    bool hasEnded() const { return m_hasEnded; }

    std::uint64_t taken() const { return m_taken; }

    std::uint8_t byte()
    {
        std::uint8_t value = 0;
        m_hasEnded = m_hasEnded || !m_source({&value, 1});
        ++m_taken;
        return value;
    }

    /// Seven bits a byte, for as long as the top bit is set.
    std::uint64_t number()
    {
        std::uint64_t value = 0;
        for (std::uint8_t part = 0x80; part >= 0x80;) {
            part = byte();
            value = value << 7 | (part & 0x7f);
        }
        return value;
    }

    std::int64_t signedNumber()
    {
        const std::uint64_t value = number();
        const auto size = static_cast<std::int64_t>((value + 1) / 2);
        return value % 2 == 1 ? size : -size;
    }

    void skipBytes(std::uint64_t count)
    {
        for (; count > 0 && !m_hasEnded; --count)
            byte();
    }

    void skipNumbers(std::uint64_t count)
    {
        for (; count > 0 && !m_hasEnded; --count)
            number();
    }

private:
    const Source& m_source;
    std::uint64_t m_taken = 0;
    bool m_hasEnded = false;
};

std::optional<NutReader::Packet> NutReader::next(const Source& source)
{
    Fields fields(source);
    if (!std::exchange(m_hasBegun, true))
        fields.skipBytes(sizeof "nut/multimedia container");
    std::uint8_t first = 0;
    while ((first = fields.byte()) == headerMark)
        readHeader(fields);
    const Packet packet = readPacket(fields, m_codes[first]);
    return fields.hasEnded() ? std::nullopt : std::optional(packet);
}

void NutReader::readHeader(Fields& fields)
{
    constexpr std::uint64_t longestUnchecked = 4096;
    const std::uint8_t kind = fields.byte();
    fields.skipBytes(6);
    const std::uint64_t length = fields.number();
    fields.skipBytes(length > longestUnchecked ? checksumLength : 0);
    const std::uint64_t end = fields.taken() + length;
    if (kind == 'M')
        readMainHeader(fields);
    else if (kind == 'S')
        readStreamHeader(fields);
    else if (kind == 'K') // A point to seek to, with its whole time.
        m_ticks = static_cast<std::int64_t>(fields.number());
    fields.skipBytes(end - std::min(fields.taken(), end));
}

void NutReader::readMainHeader(Fields& fields)
{
    const std::uint64_t version = fields.number();
    fields.skipNumbers(version > 3 ? 4 : 3); // Up to the only time base.
    m_secondsPerTick = static_cast<double>(fields.number());
    m_secondsPerTick /= static_cast<double>(std::max<std::uint64_t>(fields.number(), 1));
    // The codes come in runs, each of which may leave out its last fields.
    Code code;
    for (std::size_t index = 0; index < m_codes.size() && !fields.hasEnded();) {
        code.flags = fields.number();
        const std::uint64_t given = fields.number();
        code.timeStep = given > 0 ? fields.signedNumber() : code.timeStep;
        code.lengthFactor = given > 1 ? fields.number() : code.lengthFactor;
        fields.skipNumbers(given > 2 ? 1 : 0);
        code.length = given > 3 ? fields.number() : 0;
        code.reservedFields = given > 4 ? fields.number() : 0;
        std::uint64_t run = given > 5 ? fields.number() : code.lengthFactor - code.length;
        fields.skipNumbers(given > 6 ? given - 6 : 0);
        for (; run > 0 && index < m_codes.size(); ++index)
            if (index != headerMark) {
                m_codes[index] = code;
                ++code.length;
                --run;
            }
    }
}

void NutReader::readStreamHeader(Fields& fields)
{
    const auto side = [&] {
        return static_cast<int>(std::min<std::uint64_t>(fields.number(), 1 << 20));
    };
    fields.skipNumbers(2);
    fields.skipBytes(fields.number()); // The codec's name.
    fields.skipNumbers(1);
    m_shortTimes = std::int64_t{1} << fields.number() % 32;
    fields.skipNumbers(3);
    fields.skipBytes(fields.number()); // The codec's own data.
    m_size.setWidth(side());
    m_size.setHeight(side());
}

NutReader::Packet NutReader::readPacket(Fields& fields, Code code)
{
    const auto has = [&](PacketFlag flag) { return (code.flags & flag) != 0; };
    code.flags ^= has(HasFlags) ? fields.number() : 0;
    fields.skipNumbers(has(HasStream) ? 1 : 0);
    if (has(HasTime)) {
        const auto time = static_cast<std::int64_t>(fields.number());
        const std::int64_t earliest = m_ticks - (m_shortTimes - 1) / 2;
        m_ticks = time >= m_shortTimes ? time - m_shortTimes
                                       : earliest + ((time - earliest) & (m_shortTimes - 1));
    } else {
        m_ticks += code.timeStep;
    }
    code.length += has(HasLength) ? code.lengthFactor * fields.number() : 0;
    fields.skipNumbers((has(HasMatchTime) ? 1 : 0) + (has(HasPrefix) ? 1 : 0));
    fields.skipNumbers(has(HasReserved) ? fields.number() : code.reservedFields);
    fields.skipBytes(has(HasChecksum) ? checksumLength : 0);
    return {static_cast<double>(m_ticks) * m_secondsPerTick, code.length};
}
} // namespace sf::video
