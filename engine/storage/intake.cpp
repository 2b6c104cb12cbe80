#include "storage/intake.h"

#include "formats/recording/observation_json.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "storage/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace sf {
namespace {
QString waitingRecording(const QString& name)
{
    return Intake::folder() + '/' + name + ".sfr";
}

/// What an `Arrival` has beside its game.
QString waitingDetails(const QString& name)
{
    return Intake::folder() + '/' + name + ".json";
}

QFileInfoList waitingFiles()
{
    return QDir(Intake::folder()).entryInfoList({"*.sfr"}, QDir::Files);
}

QJsonObject detailsOfWaiting(const QString& name)
{
    return QFileInfo::exists(waitingDetails(name))
               ? QJsonDocument::fromJson(readFile(waitingDetails(name))).object()
               : QJsonObject();
}

void writeWaiting(const QString& name, const Arrival& arrival)
{
    // A game that comes a second time keeps the player that it was given.
    QJsonObject details = detailsOfWaiting(name);
    details["file"] = arrival.file;
    details["replaces"] = arrival.replaces.id;
    details["digest"] = arrival.replaces.digest;
    if (arrival.player)
        details["player"] = *arrival.player;
    makeFolder(Intake::folder());
    at(Intake::folder(), [&] {
        writeFile(waitingDetails(name), QJsonDocument(details).toJson());
        writeFile(waitingRecording(name), writeRecording(arrival.game));
    });
}

Arrival readWaiting(const QString& name)
{
    Arrival arrival{readRecording(readFile(waitingRecording(name))).game};
    if (!arrival.game.timeline().past())
        fail(QObject::tr("this is not an imported game"));
    const QJsonObject details = detailsOfWaiting(name);
    arrival.file = details["file"].toString();
    arrival.replaces = {details["replaces"].toInteger(), details["digest"].toString()};
    if (details.contains("player"))
        arrival.player = details["player"].toString();
    return arrival;
}

Intake::Receipt storeArrival(Library& library, const Arrival& arrival)
{
    const Arrival::Part& part = arrival.replaces;
    const bool hasPart = part.id != 0 && library.digestOfGame(part.id) == part.digest;
    // The whole is stored before the part goes, so that there is no moment without the game.
    Intake::Receipt receipt{.isNew = library.import(arrival.game, arrival.file)};
    receipt.id = library.idOfImported(arrival.game);
    if (hasPart && part.id != receipt.id)
        library.remove({part.id});
    if (receipt.isNew || (hasPart && part.id == receipt.id))
        receipt.ownRow = {receipt.id, library.digestOfGame(receipt.id)};
    const int side = arrival.game.timeline().past()->venue().side;
    if (arrival.player &&
        (receipt.isNew ||
         (side > 0 &&
          library.entryOf(receipt.id).value_or(LibraryEntry()).player == nameOfSide(side))))
        library.players().setPlayerOf({receipt.id}, *arrival.player);
    return receipt;
}
} // namespace

Intake::Intake(LibraryAccess access, std::function<void(const QString&)> tell)
    : m_access(std::move(access)), m_tell(std::move(tell))
{}

QString Intake::folder()
{
    return dataFolder() + "/waiting";
}

bool Intake::hasFiles()
{
    return !waitingFiles().isEmpty();
}

Intake::Receipt Intake::store(Arrival arrival, const std::optional<Receipt>& earlier)
{
    const std::scoped_lock lock(m_mutex);
    if (earlier)
        arrival.replaces = earlier->ownRow;
    const std::optional<Receipt> stored = m_pause.hasExpired() ? offer(arrival) : std::nullopt;
    Receipt receipt = stored ? *stored : keep(arrival);
    if (earlier && !earlier->waitingAs.isEmpty() && earlier->waitingAs != receipt.waitingAs) {
        m_growing.erase(earlier->waitingAs);
        // A part on the disk is worth keeping beside a whole that is only in memory.
        if (receipt.isSafe || !earlier->isSafe)
            forget(earlier->waitingAs);
    }
    describeTrouble();
    return receipt;
}

QList<qint64> Intake::retry(const std::function<bool()>& isCancelled)
{
    std::unique_lock lock(m_mutex);
    for (const QFileInfo& file : waitingFiles())
        m_waiting.insert(file.completeBaseName());
    QList<qint64> rows;
    for (const QString& name : QStringList(m_waiting.begin(), m_waiting.end())) {
        // A live game need not wait for a long queue.
        lock.unlock();
        if (isCancelled())
            return rows;
        lock.lock();
        const std::optional<Arrival> arrival =
            m_growing.contains(name) ? std::nullopt : waitingGame(name);
        if (!arrival)
            continue;
        const std::optional<Receipt> receipt = offer(*arrival);
        if (!receipt)
            break;
        rows << receipt->id;
        forget(name);
    }
    for (const auto& [name, arrival] : std::exchange(m_inMemory, {}))
        keep(arrival);
    describeTrouble();
    return rows;
}

QString Intake::trouble() const
{
    const std::scoped_lock lock(m_mutex);
    return m_trouble;
}

std::vector<Game> Intake::gamesOnlyInMemory() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Game> games;
    games.reserve(m_inMemory.size());
    for (const auto& [name, arrival] : m_inMemory)
        games.push_back(arrival.game);
    return games;
}

std::optional<Intake::Receipt> Intake::offer(const Arrival& arrival)
{
    try {
        Receipt receipt;
        m_access([&](Library& library) { receipt = storeArrival(library, arrival); });
        m_pause = {};
        return receipt;
    } catch (const Error& error) {
        m_libraryProblem = messageOf(error);
        m_pause.setRemainingTime(std::chrono::seconds(3));
        return std::nullopt;
    }
}

Intake::Receipt Intake::keep(const Arrival& arrival)
{
    // Named by its content, a file is never replaced while another program is taking it in.
    const QString name = "game-" + fingerprintOf(*arrival.game.timeline().past()).left(12);
    m_waiting.insert(name);
    if (arrival.isGrowing)
        m_growing.insert(name);
    else
        m_growing.erase(name);
    try {
        writeWaiting(name, arrival);
        m_inMemory.erase(name);
    } catch (const Error& error) {
        m_fileProblem = messageOf(error);
        m_inMemory.insert_or_assign(name, arrival);
    }
    return {.isSafe = !m_inMemory.contains(name), .waitingAs = name, .ownRow = arrival.replaces};
}

std::optional<Arrival> Intake::waitingGame(const QString& name)
{
    if (const auto held = m_inMemory.find(name); held != m_inMemory.end())
        return held->second;
    try {
        return readWaiting(name);
    } catch (const Error& error) {
        m_waiting.erase(name);
        // If it has gone, another program has taken it in.
        if (const QString path = waitingRecording(name); QFileInfo::exists(path))
            tolerate(m_damaged, [&] {
                m_damaged << at(path, [&] { return setAside(path); }) + ": " + messageOf(error);
            });
        m_damaged.removeDuplicates();
        return std::nullopt;
    }
}

void Intake::forget(const QString& name)
{
    m_waiting.erase(name);
    m_inMemory.erase(name);
    QFile::remove(waitingRecording(name));
    QFile::remove(waitingDetails(name));
}

void Intake::describeTrouble()
{
    QStringList sentences;
    if (m_waiting.size() == 1)
        sentences << QObject::tr("The library could not take a game (%1).").arg(m_libraryProblem);
    else if (m_waiting.size() > 1)
        sentences << QObject::tr("The library could not take %1 games (%2).")
                         .arg(QString::number(m_waiting.size()), m_libraryProblem);
    if (!m_inMemory.empty())
        sentences << QObject::tr("No file can be written either (%1), so what is not stored will "
                                 "be lost when this program ends.")
                         .arg(m_fileProblem);
    else if (m_waiting.size() == 1)
        sentences << QObject::tr("It is kept as %1, and will be stored later.")
                         .arg(waitingRecording(*m_waiting.begin()));
    else if (m_waiting.size() > 1)
        sentences << QObject::tr("They are kept in %1, and will be stored later.").arg(folder());
    if (!m_damaged.isEmpty())
        sentences << QObject::tr("A game that was waiting for the library cannot be read: %1.")
                         .arg(listed(m_damaged));
    const QString trouble = sentences.join(u' ');
    if (std::exchange(m_trouble, trouble) != trouble && m_tell)
        m_tell(trouble);
}
} // namespace sf
