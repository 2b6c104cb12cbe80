#include "formats/recording/recording.h"

#include "formats/position/board_text.h"
#include "formats/recording/button_text.h"
#include "formats/recording/observation_json.h"
#include "formats/recording/recording_upgrades.h"
#include "formats/recording/setup_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace sf {
namespace {
constexpr const char* recordingFormat = "stackframe-recording";
constexpr std::array editWords{"position", "queue"};
constexpr std::array oppositionWords{"none", "recorded", "coach"};
constexpr std::array originWords{"played", "position", "file", "elsewhere", "puzzle"};
constexpr std::array helpWords{"rewound", "edited", "slowed", "coached", "unnamed", "peeked"};
constexpr int maxEntries = 100'000;
constexpr int maxBranchId = 1'000'000'000;

/// Bounds the time and memory that one file can ask for.
class Budget {
public:
    qint64 framesLeft() const { return 6 * qint64{maxFrames} - m_stored; }

    void spend(const Log& log)
    {
        m_stored += std::ssize(log.buttons) + std::ssize(log.opponent);
        m_replayed += log.from + std::ssize(log.buttons);
        m_edits += std::ssize(log.edits);
        if (framesLeft() < 0)
            failPast(QObject::tr("144 hours of frames"));
        if (m_replayed > 2'000'000'000)
            failPast(QObject::tr("two billion frames, counting shared ones"));
        if (m_edits > maxEntries)
            failPast(QObject::tr("%1 edits").arg(maxEntries));
    }

    /// Each placed piece costs a snapshot of the game.
    void spendPieces(int pieces)
    {
        m_pieces += pieces;
        if (m_pieces > 1'000'000)
            failPast(QObject::tr("a million placed pieces"));
    }

private:
    [[noreturn]] static void failPast(const QString& limit)
    {
        fail(
            QObject::tr("the branches together are larger than a recording can be: the limit is %1")
                .arg(limit));
    }

    qint64 m_pieces = 0;
    qint64 m_stored = 0;
    qint64 m_replayed = 0;
    qint64 m_edits = 0;
};

/// Those placed up to a frame, on both sides of a match.
int piecesIn(const Timeline& timeline, Frame frame)
{
    return timeline.at(frame).tally.locks +
           (timeline.hasLiveOpponent() ? timeline.opponent()->at(frame).tally.locks : 0);
}

/// The pieces placed in the blocks that a branch which starts at `from` shares with its parent.
int sharedPieces(const Timeline& timeline, Frame from)
{
    return piecesIn(timeline, std::min(from, timeline.last()) - Block::length);
}

/// Parsed JSON takes many times the room of its text.
QByteArray withinSizeLimit(const QByteArray& bytes)
{
    if (bytes.size() > 64 << 20)
        fail(QObject::tr("a recording has at most 64 MiB"));
    return bytes;
}

QString checkValueOf(const GameState& state)
{
    const QString text =
        QString("%1 %2 %3%4 %5 %6 %7 %8 %9")
            .arg(state.frame)
            .arg(toQt(nameOf(state.phase)), lettersOf(state.piece.type), lettersOf(state.next[0]))
            .arg(state.score)
            .arg(state.lines)
            .arg(state.level)
            .arg(state.tally.pieces)
            .arg(rowsOf(state.memory).join(u'/'));
    return QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256).left(8).toHex();
}

QJsonObject editToJson(const Edit& edit)
{
    const Position& position = edit.position;
    QJsonObject json{{"frame", edit.frame},
                     {"kind", wordFor(edit.kind, editWords)},
                     {"queue", lettersOf(position.queue)}};
    if (position.das)
        json["das"] = *position.das;
    if (edit.setup)
        json["setup"] = toJson(*edit.setup);
    if (edit.opposition != Opposition::None)
        json["opposition"] = wordFor(edit.opposition, oppositionWords);
    if (edit.kind == Edit::Kind::Queue)
        return json;
    json["board"] = QJsonArray::fromStringList(rowsOf(position.board));
    json["current"] = lettersOf(position.current);
    json["hold"] = lettersOf(position.hold);
    json["level"] = position.level;
    json["lines"] = position.lines;
    json["score"] = qint64{position.score};
    if (position.wait > 0)
        json["wait"] = position.wait;
    if (position.backToBack)
        json["b2b"] = true;
    if (position.combo > 0)
        json["combo"] = position.combo;
    return json;
}

Edit editFromJson(const JsonReader& json, const Setup& setup, Frame earliest)
{
    Edit edit{static_cast<Frame>(json.integer("frame", earliest, maxFrames + 1)),
              json.choice<Edit::Kind>("kind", editWords)};
    Position& position = edit.position;
    position.queue = parseQueue(json.text("queue", maxQueue));
    edit.opposition = json.choice<Opposition>("opposition", oppositionWords);
    if (json.has("setup"))
        edit.setup = setupLike(setup, json.object("setup"));
    const Traits traits = traitsOf(setup);
    if (json.has("das"))
        position.das = static_cast<int>(json.integer("das", 0, traits.dasFull));
    if (edit.kind == Edit::Kind::Queue)
        return edit;
    position.board = boardFromRows(json.texts("board", traits.board.rows), traits.board);
    position.current = parsePiece(json.text("current", 1));
    position.hold = parsePiece(json.text("hold", 1));
    position.level = static_cast<int>(json.integer("level", traits.minLevel, traits.maxLevel));
    position.lines = static_cast<int>(json.integer("lines", 0, maxLines));
    position.score = json.integer("score", 0, maxScore);
    if (json.has("wait"))
        position.wait = static_cast<int>(json.integer("wait", 0, 127));
    position.backToBack = json.flag("b2b");
    if (json.has("combo"))
        position.combo = static_cast<int>(json.integer("combo", 0, maxCombo));
    return edit;
}

QJsonObject branchToJson(const Game& game, const Branch& branch, Budget& budget)
{
    const Timeline& timeline = branch.timeline;
    const Branch* parent = game.find(branch.parent);
    const Frame shared = parent != nullptr ? timeline.loggedAlikeUntil(parent->timeline)
                         : timeline.past() ? timeline.loggedAlikeUntil(timeline.untouched())
                                           : timeline.first() - 1;
    const Log log = timeline.logFrom(shared + 1);
    budget.spend(log);
    budget.spendPieces(piecesIn(timeline, timeline.last()) - sharedPieces(timeline, log.from));
    QJsonObject json{{"id", static_cast<int>(branch.id)},
                     {"parent", static_cast<int>(branch.parent)},
                     {"name", toQt(branch.name)},
                     {"from", log.from},
                     {"inputs", QString::fromLatin1(writeButtons(log.buttons))},
                     {"check", checkValueOf(branch.timeline.lastState())}};
    if (!log.opponent.empty())
        json["opponent"] = QString::fromLatin1(writeButtons(log.opponent));
    QJsonArray edits;
    for (const Edit& edit : log.edits)
        edits << editToJson(edit);
    if (!edits.isEmpty())
        json["edits"] = edits;
    QJsonArray bookmarks;
    for (const Bookmark& bookmark : branch.bookmarks)
        bookmarks << QJsonObject{{"frame", bookmark.frame},
                                 {"name", toQt(bookmark.name)},
                                 {"note", toQt(bookmark.note)}};
    if (!bookmarks.isEmpty())
        json["bookmarks"] = bookmarks;
    return json;
}

QJsonObject notesToJson(const MovieNotes& notes)
{
    QJsonArray comments;
    for (const std::string& comment : notes.comments)
        comments << toQt(comment);
    return {{"rerecords", notes.rerecords}, {"comments", comments}};
}

MovieNotes notesFromJson(const JsonReader& json)
{
    MovieNotes notes;
    json.readInto(notes.rerecords, "rerecords");
    for (const QString& comment : json.texts("comments", maxEntries))
        notes.comments.push_back(comment.toStdString());
    return notes;
}

class RecordingReader {
public:
    explicit RecordingReader(const JsonReader& json)
        : m_json(json), m_setup(at("setup", [&] { return setupFromJson(json.object("setup")); }))
    {}

    LoadedGame read()
    {
        if (!m_json.has("setup"))
            fail(QObject::tr("the recording has no set-up"));
        if (m_json.has("observed"))
            m_past = at("observed",
                        [&] { return observationFromJson(m_json.object("observed"), m_setup); });
        for (const auto& entry : m_json.list("branches", maxBranches))
            at(QObject::tr("branch %1").arg(m_branches.size() + 1),
               [&] { readBranch(JsonReader(entry)); });
        if (m_branches.empty())
            fail(QObject::tr("the recording has no branches"));
        Game game(std::move(m_branches.front()), at("menu", [&] {
                      return readButtons(m_json.text("menu", 16 * qsizetype{maxFrames}).toLatin1(),
                                         maxFrames);
                  }));
        for (std::size_t index = 1; index < m_branches.size(); ++index)
            game.add(std::move(m_branches[index]));
        const BranchId current{static_cast<int>(m_json.integer("current", 1, maxBranchId))};
        if (game.find(current) == nullptr)
            fail(QObject::tr("the current branch is not among the branches"));
        game.switchTo(current);
        const QStringList bots = m_json.texts("bots", 2);
        game.setProvenance({m_json.choice<Origin>("origin", originWords),
                            m_json.flags<Help>("help", helpWords),
                            m_json.flag("typedSeed"),
                            {bots.value(0).left(maxNameLength).toStdString(),
                             bots.value(1).left(maxNameLength).toStdString()}});
        if (m_json.flag("practice") && game.ranks())
            game.noteHelp(Help::Unnamed);
        game.setMovieNotes(
            at("movie", [&] { return notesFromJson(JsonReader(m_json.object("movie"))); }));
        if (m_past && !m_past->venue().doubt.empty())
            m_warnings << toQt(m_past->venue().doubt);
        return {std::move(game), m_warnings};
    }

private:
    Timeline timelineOf(BranchId parent) const
    {
        if (parent == BranchId::None && m_json.has("opponent") && !m_past)
            return {m_setup, at("opponent", [&] { return opponentFromJson(); })};
        if (parent == BranchId::None)
            return m_past ? Timeline(m_past) : Timeline(m_setup);
        const auto found = std::ranges::lower_bound(m_branches, parent, {}, &Branch::id);
        if (found == m_branches.end() || found->id != parent)
            fail(QObject::tr("its parent is not an earlier branch"));
        return found->timeline;
    }

    Setup opponentFromJson() const
    {
        const Setup setup = setupFromJson(m_json.object("opponent"));
        if (setup.rules != m_setup.rules || setup.modern.seat == m_setup.modern.seat ||
            !traitsOf(setup).hasStreaks)
            fail(QObject::tr("the two sides of a match need the Modern rules, and a seat each"));
        return setup;
    }

    /// Buttons can follow observed frames only through an edit.
    static void requireTakeOver(const Timeline& timeline, const Log& log)
    {
        const bool addsNothing =
            log.buttons.empty() && log.edits.empty() && log.from > timeline.firstOwnFrame();
        const bool takesOver = !log.edits.empty() && log.edits.front().frame == log.from &&
                               log.from <= timeline.firstOwnFrame();
        if (!addsNothing && !takesOver)
            fail(QObject::tr("a branch from an observed game must begin with an edit"));
    }

    /// Plays the log a stretch at a time, so that too many pieces are refused before they are kept.
    void replay(Timeline& timeline, const Log& log)
    {
        constexpr std::ptrdiff_t stretch = 50'000;
        const auto rest = log.buttons.begin() + std::min(stretch, std::ssize(log.buttons));
        timeline.rewrite({log.from, {log.buttons.begin(), rest}, log.edits, log.opponent});
        int counted = sharedPieces(timeline, log.from);
        for (auto next = rest;;) {
            const int placed = piecesIn(timeline, timeline.last());
            m_budget.spendPieces(placed - std::exchange(counted, placed));
            if (next == log.buttons.end())
                return;
            for (const auto end = next + std::min(stretch, log.buttons.end() - next); next != end;
                 ++next)
                timeline.append(*next, log.opponent.empty()
                                           ? Buttons()
                                           : log.opponent[next - log.buttons.begin()]);
        }
    }

    void readBranch(const JsonReader& json)
    {
        const int lowestId = m_branches.empty() ? 1 : static_cast<int>(m_branches.back().id) + 1;
        const BranchId id{static_cast<int>(json.integer("id", lowestId, maxBranchId))};
        const BranchId parent{static_cast<int>(json.integer("parent", 0, maxBranchId))};
        Branch branch{
            id, parent, json.text("name", maxNameLength).toStdString(), timelineOf(parent), {}};

        Log log{static_cast<Frame>(
            json.integer("from", branch.timeline.first(), branch.timeline.lastLogged() + 1))};
        const auto buttonsUnder = [&](const char* key) {
            return at(key, [&] {
                return readButtons(
                    json.text(key, 16 * qsizetype{maxFrames}).toLatin1(),
                    std::min<qint64>(maxFrames - log.from + 1, m_budget.framesLeft()));
            });
        };
        log.buttons = buttonsUnder("inputs");
        if (log.opponent = buttonsUnder("opponent"); !log.opponent.empty())
            log.opponent.resize(log.buttons.size());
        for (const auto& entry : json.list("edits", maxEntries))
            log.edits.push_back(at(QObject::tr("edit %1").arg(log.edits.size() + 1), [&] {
                return editFromJson(JsonReader(entry), m_setup,
                                    log.edits.empty() ? log.from : log.edits.back().frame);
            }));
        m_budget.spend(log);
        if (m_past &&
            log.from <= branch.timeline.firstOwnFrame() + (branch.timeline.hasEdits() ? 0 : 1))
            requireTakeOver(branch.timeline, log);
        replay(branch.timeline, log);
        if (const QString check = json.text("check", 64);
            !check.isEmpty() && check != checkValueOf(branch.timeline.lastState()))
            m_warnings << QObject::tr("branch %1 has diverged: it no longer replays to the "
                                      "position that was saved")
                              .arg(quoted(toQt(branch.name)));

        for (const auto& entry : json.list("bookmarks", maxEntries)) {
            const JsonReader bookmark(entry);
            const Frame earliest = branch.bookmarks.empty() ? 0 : branch.bookmarks.back().frame + 1;
            branch.bookmarks.push_back(
                {static_cast<Frame>(bookmark.integer("frame", earliest, 2 * qint64{maxFrames})),
                 bookmark.text("name", maxNameLength).toStdString(),
                 bookmark.text("note", maxNoteLength).toStdString()});
        }
        m_branches.push_back(std::move(branch));
    }

    const JsonReader& m_json;
    Setup m_setup;
    std::shared_ptr<const Observation> m_past;
    Budget m_budget;
    std::vector<Branch> m_branches;
    QStringList m_warnings;
};
} // namespace

LoadedGame readRecording(const QByteArray& bytes)
{
    const JsonReader json(
        upgraded(parseObject(withinSizeLimit(bytes)), recordingFormat, recordingUpgrades()));
    return RecordingReader(json).read();
}

QByteArray writeRecording(const Game& game)
{
    Budget budget;
    QJsonArray branches;
    for (const Branch* branch : game.branches())
        branches << branchToJson(game, *branch, budget);
    QJsonObject json{
        {"format", recordingFormat},
        {"version", recordingVersion},
        {"setup", toJson(game.timeline().past() ? game.timeline().past()->setup() : game.setup())},
        {"practice", !game.ranks()},
        {"origin", wordFor(game.provenance().origin, originWords)},
        {"help", wordsFor(game.provenance().help, helpWords)},
        {"typedSeed", game.provenance().typedSeed},
        {"current", static_cast<int>(game.current().id)},
        {"branches", branches}};
    if (!game.menuButtons().empty())
        json["menu"] = QString::fromLatin1(writeButtons(game.menuButtons()));
    if (const auto& past = game.timeline().past())
        json["observed"] = toJson(*past);
    if (game.timeline().hasLiveOpponent() && !game.timeline().past())
        json["opponent"] = toJson(game.timeline().opponent()->setup());
    if (const auto& bots = game.provenance().bots; bots != Provenance().bots)
        json["bots"] = QJsonArray{toQt(bots[0]), toQt(bots[1])};
    if (game.movieNotes() != MovieNotes())
        json["movie"] = notesToJson(game.movieNotes());
    return withinSizeLimit(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}
} // namespace sf
