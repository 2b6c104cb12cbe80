#include "formats/recording/observation_json.h"

#include "formats/position/board_text.h"
#include "formats/recording/setup_json.h"
#include "history/game.h"

#include <QCryptographicHash>

#include <charconv>

namespace sf {
namespace {
/// In the order of `Sighting`'s kinds.
constexpr std::string_view sightingLetters = "shmlxjeirn";
constexpr std::array openFactWords{"region", "level", "doubleSpeed"};
constexpr qsizetype maxSightings = 1'000'000;

class SightingWriter {
public:
    /// A fingerprint leaves out what release 0.1.0 did not record, so that it stays the same.
    enum class Purpose : std::uint8_t { Recording, Fingerprint };

    SightingWriter(int previews, Purpose purpose) : m_previews(previews), m_purpose(purpose) {}

    QByteArray write(std::span<const Sighting> sightings)
    {
        Frame previous = 0;
        for (const Sighting& sighting : sightings) {
            if (m_purpose == Purpose::Fingerprint &&
                std::holds_alternative<seen::Incoming>(sighting.what))
                continue;
            m_text += sightingLetters[sighting.what.index()];
            m_text += QByteArray::number(sighting.frame - std::exchange(previous, sighting.frame));
            std::visit([this](const auto& what) { put(what); }, sighting.what);
            m_text += ';';
        }
        return m_text;
    }

private:
    void numbers(std::initializer_list<qint64> values)
    {
        for (const qint64 value : values)
            m_text.append(' ').append(QByteArray::number(value));
    }

    void place(Piece piece) { numbers({piece.turn, piece.x, piece.y}); }

    void counts(const seen::Counts& c)
    {
        numbers({c.score, c.lines, c.level, c.attack, c.presses});
    }

    void put(const seen::Hold& hold)
    {
        m_text +=
            ' ' + (lettersOf(hold.piece.type) + lettersOf(std::span(hold.next).first(m_previews)))
                      .toLatin1();
        place(hold.piece);
    }

    void put(const seen::Spawn& spawn)
    {
        put(seen::Hold{spawn.piece, spawn.next});
        for (const int hole : spawn.garbage)
            numbers({hole});
    }

    void put(const seen::Move& move)
    {
        place(move.piece);
        if (move.das > 0)
            numbers({move.das});
    }

    void put(const seen::Lock& lock)
    {
        place(lock.piece);
        const bool showsSpin = m_purpose == Purpose::Recording || lock.piece.type == Tetromino::T;
        numbers({showsSpin ? static_cast<int>(lock.spin) : 0});
        counts(lock.counts);
        if (lock.keys && m_purpose == Purpose::Recording)
            numbers({*lock.keys, lock.keyLog.bits});
    }

    void put(const seen::Incoming& incoming)
    {
        numbers({incoming.arrived});
        for (const auto& [rows, framesLeft] : incoming.waiting)
            numbers({rows, framesLeft});
    }

    void put(const seen::Rise& rise)
    {
        place(rise.piece);
        numbers({rise.hole});
    }

    void put(const seen::Loss& /*loss*/) {}

    void put(const seen::NextBox& box) { numbers({box.isShown ? 1 : 0}); }

    void put(const seen::Jump& jump)
    {
        m_text += ' ';
        for (const Cell cell : jump.cells)
            m_text += cell == emptyCell ? '.' : static_cast<char>(cell);
        counts(jump.counts);
    }

    void put(const seen::End& end) { numbers({static_cast<int>(end.kind), end.score}); }

    int m_previews;
    Purpose m_purpose;
    QByteArray m_text;
};

class SightingReader {
public:
    explicit SightingReader(const Setup& setup)
        : m_traits(traitsOf(setup)), m_piece(ruleSetOf(setup.rules).spawned(Tetromino::T, setup))
    {}

    std::vector<Sighting> read(std::string_view text)
    {
        std::vector<Sighting> sightings;
        for (Frame frame = 0; !text.empty();) {
            if (std::ssize(sightings) == maxSightings)
                fail(QObject::tr("there are more than a million sightings"));
            m_rest = text.substr(0, text.find(';'));
            text.remove_prefix(std::min(m_rest.size() + 1, text.size()));
            try {
                const char letter = m_rest.empty() ? ' ' : m_rest.front();
                m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
                frame += number(maxFrames - frame);
                sightings.push_back({frame, what(letter)});
            } catch (const Error& error) {
                fail(
                    QObject::tr("sighting %1: %2").arg(sightings.size() + 1).arg(messageOf(error)));
            }
        }
        return sightings;
    }

private:
    std::string_view word()
    {
        const std::string_view first = m_rest.substr(0, m_rest.find(' '));
        m_rest.remove_prefix(std::min(first.size() + 1, m_rest.size()));
        return first;
    }

    template <typename Integer>
    Integer number(Integer most)
    {
        const std::string_view digits = word();
        qint64 value = -1;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        requireRange("a number", value, 0, most);
        return static_cast<Integer>(value);
    }

    Piece place()
    {
        // A pivot may lie outside its piece, and so just outside the board.
        const auto coordinate = [this] {
            return m_rest.starts_with('-') ? (m_rest.remove_prefix(1), -number(2)) : number(100);
        };
        const int turn = number(boxOf(m_piece.set, m_piece.type).turns - 1);
        return m_piece =
                   Piece::at(m_piece.type, m_piece.set, turn, Point{coordinate(), coordinate()});
    }

    seen::Counts counts()
    {
        const seen::Counts read{number(maxScore), number(maxLines), number(m_traits.maxLevel),
                                number(maxLines), number(maxLines)};
        requireRange("the level", read.level, m_traits.minLevel, m_traits.maxLevel);
        return read;
    }

    seen::Hold arrival()
    {
        const std::vector<Tetromino> pieces = parseQueue(toQt(word()));
        if (std::ssize(pieces) != 1 + m_traits.previews)
            fail(QObject::tr("expected a piece and %1 to come").arg(m_traits.previews));
        m_piece.type = pieces.front();
        seen::Hold hold{place()};
        std::copy(pieces.begin() + 1, pieces.end(), hold.next.begin());
        return hold;
    }

    seen::Spawn spawn()
    {
        const seen::Hold arrived = arrival();
        seen::Spawn spawn{arrived.piece, arrived.next, {}};
        while (!m_rest.empty() && spawn.garbage.size() < m_traits.board.rows)
            spawn.garbage.push_back(number(m_traits.board.columns - 1));
        return spawn;
    }

    seen::Incoming incoming()
    {
        seen::Incoming incoming{number(maxLines)};
        while (!m_rest.empty() && incoming.waiting.size() < Garbage().waiting.size())
            incoming.waiting.push_back({number(maxLines), number(maxFrames)});
        return incoming;
    }

    seen::Jump jump()
    {
        seen::Jump jump;
        for (const char letter :
             word().substr(0, std::size_t{m_traits.board.columns} * m_traits.board.rows))
            jump.cells.push_back(
                cellFromCharacter(QChar::fromLatin1(letter)).value_or(garbageCell));
        jump.counts = counts();
        return jump;
    }

    decltype(Sighting::what) what(char letter)
    {
        switch (letter) {
        case 's':
            return spawn();
        case 'h':
            return arrival();
        case 'm':
            return seen::Move{place(),
                              m_rest.empty() ? std::uint8_t{0} : number(std::uint8_t{255})};
        case 'l':
            return seen::Lock{place(),
                              static_cast<Spin>(number(2)),
                              counts(),
                              m_rest.empty() || !m_traits.hasKicks
                                  ? std::nullopt
                                  : std::optional(number(std::uint8_t{255})),
                              {m_rest.empty() ? 0 : number((1U << 30) - 1)}};
        case 'i':
            return incoming();
        case 'r':
            return seen::Rise{place(),
                              static_cast<std::uint8_t>(number(m_traits.board.columns - 1))};
        case 'n':
            return seen::NextBox{number(1) == 1};
        case 'x':
            return seen::Loss();
        case 'j':
            return jump();
        case 'e':
            return seen::End{static_cast<seen::End::Kind>(number(2)), number(maxScore)};
        default:
            fail(QObject::tr("its kind is not known"));
        }
    }

    Traits m_traits;
    Piece m_piece; ///< The one in play.
    std::string_view m_rest;
};

QByteArray sightingsText(const Observation& observation, SightingWriter::Purpose purpose)
{
    return SightingWriter(traitsOf(observation.setup()).previews, purpose)
        .write(observation.sightings());
}

constexpr std::array<std::pair<const char*, int FightFigures::*>, 6> matchKeys{
    {{"wins", &FightFigures::wins},
     {"frames", &FightFigures::frames},
     {"pieces", &FightFigures::pieces},
     {"attack", &FightFigures::attack},
     {"cleared", &FightFigures::garbageCleared},
     {"chain", &FightFigures::longestChain}}};

std::shared_ptr<const Observation> readObservation(const JsonReader& json, const Setup& setup,
                                                   std::shared_ptr<const Observation> rival)
{
    const auto text = [&](const char* key) { return json.text(key, maxNameLength).toStdString(); };
    Venue venue{text("source"), text("mode"), text("player")};
    json.readInto(venue.date, "date");
    venue.doubt = json.text("doubt", maxNoteLength).toStdString();
    venue.fingerprint = text("fingerprint");
    json.readInto(venue.round, "round");
    if (json.has("videoStart"))
        venue.videoStart = static_cast<int>(json.integer("videoStart", 0, 1 << 30));
    json.readInto(venue.videoTrack, "videoTrack");
    json.readInto(venue.side, "side");
    json.readInto(venue.milliseconds, "milliseconds");
    venue.openFacts = json.flags<OpenFact>("open", openFactWords);
    const JsonReader match(json.object("match"));
    for (const auto& [key, figure] : matchKeys)
        if (match.has(key))
            venue.match.*figure = static_cast<int>(match.integer(key, 0, 1'000'000'000));
    return std::make_shared<const Observation>(
        setup, venue, SightingReader(setup).read(json.text("seen", 64 << 20).toStdString()),
        std::move(rival));
}
} // namespace

QJsonObject toJson(const Observation& observation)
{
    const Venue& venue = observation.venue();
    QJsonObject json{{"source", toQt(venue.source)},
                     {"mode", toQt(venue.mode)},
                     {"player", toQt(venue.player)},
                     {"date", qint64{venue.date}},
                     {"seen", QString::fromLatin1(
                                  sightingsText(observation, SightingWriter::Purpose::Recording))}};
    if (!venue.doubt.empty())
        json["doubt"] = toQt(venue.doubt);
    if (!venue.fingerprint.empty())
        json["fingerprint"] = toQt(venue.fingerprint);
    if (venue.videoStart)
        json["videoStart"] = *venue.videoStart;
    if (venue.videoTrack > 0)
        json["videoTrack"] = venue.videoTrack;
    if (venue.side > 0)
        json["side"] = venue.side;
    if (venue.milliseconds > 0)
        json["milliseconds"] = venue.milliseconds;
    if (!venue.openFacts.empty())
        json["open"] = wordsFor(venue.openFacts, openFactWords);
    if (venue.round > 0) {
        QJsonObject match;
        for (const auto& [key, figure] : matchKeys)
            match[key] = venue.match.*figure;
        json["round"] = venue.round;
        json["match"] = match;
    }
    if (const auto& other = observation.opponent()) {
        QJsonObject rival = toJson(*other);
        rival["setup"] = toJson(other->setup());
        json["rival"] = rival;
    }
    return json;
}

std::shared_ptr<const Observation> observationFromJson(const QJsonValue& value, const Setup& setup)
{
    const JsonReader json(value);
    const auto readRival = [&] {
        const JsonReader rival(json.object("rival"));
        return readObservation(
            rival, rival.has("setup") ? setupLike(setup, rival.object("setup")) : setup, {});
    };
    return readObservation(json, setup, json.has("rival") ? at("rival", readRival) : nullptr);
}

QString fingerprintOf(const Observation& observation)
{
    if (!observation.venue().fingerprint.empty())
        return toQt(observation.venue().fingerprint);
    return QCryptographicHash::hash(
               sightingsText(observation, SightingWriter::Purpose::Fingerprint) +
                   QByteArray::fromStdString(observation.venue().player),
               QCryptographicHash::Sha256)
        .left(16)
        .toHex();
}
} // namespace sf
