#include "session/opener.h"

#include "formats/text.h"
#include "formats/video/video.h"
#include "session/session.h"

#include <QDir>

namespace sf {
namespace {
std::vector<ListedGame> gamesToChooseFrom(const OpenedFile& opened)
{
    std::vector<ListedGame> games = opened.content.foreignGames();
    for (std::size_t index = 0; index < opened.sides.size(); ++index)
        if (opened.sides[index] > 0)
            games[index].player = nameOfSide(opened.sides[index]);
    return games;
}
} // namespace

Opener::Opener(Session& session, LibraryService& library, Prompter& prompter)
    : m_session(session), m_library(library), m_prompter(prompter),
      m_intake([&library](const auto& work) { library.runAndWait(work); })
{
    // A small file must not wait for long videos.
    m_pool.setMaxThreadCount(16);
    connect(&session, &Session::replaced, this, &Opener::noteMovingOn);
    connect(&session, &Session::draftChanged, this, &Opener::noteMovingOn);
    connect(&session.engine(), &GameEngine::aboutToPlay, this, &Opener::noteMovingOn);
    connect(&m_intake, &IntakeService::caughtUp, this, [this](const QList<qint64>& games) {
        m_session.notices().confirm(
            tr("Games that were waiting, and are now in the library: %1").arg(games.size()));
        emit gamesStored();
    });
    connect(&m_intake, &IntakeService::troubleChanged, this, [this] {
        Notices& notices = m_session.notices();
        // The library may have reported the same failure by itself.
        if (m_intake.trouble().contains(notices.textOf(Notices::Topic::LastProblem)))
            notices.withdraw(Notices::Topic::LastProblem);
        notices.set({Notices::Topic::GamesWaiting, m_intake.trouble()});
    });
    if (Intake::hasFiles())
        m_intake.retry();
}

Opener::~Opener()
{
    for (const Job& job : m_jobs)
        job.reading->stop();
    m_pool.waitForDone();
}

void Opener::open(const QStringList& paths, std::optional<int> game)
{
    if (paths.size() != 1 || QFileInfo(paths.first()).isDir())
        return import(paths, Arrives::OnScreen,
                      [this](const ImportReport& report) { emit imported(report); });
    noteMovingOn();
    read(QFileInfo(paths.first()).fileName(),
         [this, path = paths.first(), game,
          defaults = m_session.defaultsForPositions()](Reading& reading) {
             return at(path, [&] { return readFile(reading, path, game, defaults); });
         });
}

void Opener::openGameOf(OpenedFile opened)
{
    if (opened.content.count() > 1) {
        m_session.transport().stop();
        const std::optional<int> game =
            m_prompter.chooseGame(opened.name, gamesToChooseFrom(opened), opened.game);
        if (!game)
            return;
        opened.game = *game;
    }
    showGame(opened);
}

void Opener::showGame(const OpenedFile& opened)
{
    noteMovingOn();
    read(opened.name,
         [this, opened, defaults = m_session.defaultsForPositions()](Reading& reading) {
             const Sequel show = at(opened.name, [&] { return loadGame(opened, defaults); });
             return reading.isStopped() ? Sequel() : show;
         });
}

void Opener::import(const QStringList& paths, Arrives arrives,
                    const std::function<void(const ImportReport&)>& done)
{
    const auto work = [this, paths, done](Reading& reading) -> Sequel {
        const ImportAudience audience = reading.audience();
        const ImportReport report =
            importFiles(m_intake.intake(), importableFiles(paths, audience.progress), audience);
        QMetaObject::invokeMethod(this, [this, shared = report.shared] {
            m_sidesToChoose.insert(m_sidesToChoose.end(), shared.begin(), shared.end());
            offerToChooseSides();
            emit gamesStored();
        });
        return [done, report] { done(report); };
    };
    read(paths.size() == 1 ? QDir(paths.first()).dirName() : tr("%1 files").arg(paths.size()), work,
         arrives);
}

void Opener::read(const QString& name, const std::function<Sequel(Reading&)>& work, Arrives arrives)
{
    const auto job = m_jobs.insert(m_jobs.end(), {std::make_unique<Reading>(name), name, arrives});
    Reading* reading = job->reading.get();
    QTimer::singleShot(std::chrono::milliseconds(400), reading, [this, job] {
        job->isSlow = true;
        emit takingLong(job->reading.get());
    });
    m_pool.start([this, job, reading, work] {
        Sequel sequel;
        QString problem;
        try {
            sequel = work(*reading);
        } catch (const std::exception& error) {
            problem = messageOf(error);
        }
        QMetaObject::invokeMethod(this,
                                  [this, job, sequel, problem] { finish(job, sequel, problem); });
    });
}

Opener::Sequel Opener::readFile(Reading& reading, const QString& path, std::optional<int> game,
                                const Setup& defaults)
{
    const ImportAudience audience = reading.audience();
    InputFile file = inputFileAt(path);
    file.showBoard = audience.showBoard;
    const std::optional<AnyFile> content = unlessPicture(file, audience.progress);
    if (reading.isStopped() && !(content && isVideo(file)))
        return {};
    if (!content)
        return [this, path, confirm = m_prompter.preparePicture(file.storedBytes())] {
            if (m_session.openScene([&] { return at(path, confirm); }))
                emit m_session.fileUsed(path);
        };
    // An imported file is never saved over, so changes to it need not be noticed.
    const QByteArray bytes = content->foreignGames().empty() ? file.storedBytes() : QByteArray();
    const QFileInfo info(path);
    const OpenedFile opened{*content, info.fileName(), GameFile::of(info.absoluteFilePath(), bytes),
                            game.value_or(0)};
    if (isVideo(file))
        return storeVideo(opened, game, defaults);
    if (!game && content->count() > 1 && content->foreignGames()[1].round == 1)
        return readMatch(opened);
    if (!game && content->count() > 1)
        return [this, opened] { openGameOf(opened); };
    const Sequel show = loadGame(opened, defaults);
    return reading.isStopped() ? Sequel() : show;
}

Opener::Sequel Opener::readMatch(const OpenedFile& opened)
{
    const std::vector<ListedGame>& games = opened.content.foreignGames();
    const QStringList players{games[0].player, games[1].player};
    QStringList own;
    QStringList problems; // Without the library, the user is simply asked.
    tolerate(problems, [&] {
        m_library.runAndWait([&](Library& library) { own = library.players().ownNames(); });
    });
    return [this, opened, players, own] {
        const auto isOwn = [&](const QString& name) {
            return own.contains(name, Qt::CaseInsensitive);
        };
        std::optional<int> side = isOwn(players[0]) ? 0 : 1;
        if (std::ranges::none_of(players, isOwn)) {
            m_session.transport().stop();
            side = m_prompter.choosePlayer(opened.name, players);
            if (side)
                m_library.run([name = players[*side]](Library& library) {
                    library.players().addOwnNames({name});
                });
        }
        OpenedFile first = opened;
        first.game = side.value_or(0);
        perform(loadGame(first, m_session.defaultsForPositions()));
        // Storing every round takes longer than showing them, so it comes after.
        read(
            opened.name,
            [this, opened](Reading& /*reading*/) -> Sequel {
                importFile(m_intake.intake(), {opened.file.path, opened.content.foreignGames()});
                return [this] { emit gamesStored(); };
            },
            Arrives::Quietly);
    };
}

Opener::Sequel Opener::storeVideo(OpenedFile opened, std::optional<int> game, const Setup& defaults)
{
    // Reading it took long, so all its games are kept, whichever is looked at.
    const ImportReport report =
        importFile(m_intake.intake(), {opened.file.path, opened.content.foreignGames()});
    QMetaObject::invokeMethod(this, &Opener::gamesStored);
    for (const ListedGame& each : opened.content.foreignGames())
        opened.sides.push_back(each.load().game.timeline().past()->venue().side);
    const Sequel show = game || opened.content.count() == 1 ? loadGame(opened, defaults) : Sequel();
    return [this, opened, report, show] {
        const int side = report.shared.empty() ? 0 : askForSide(report.shared.front());
        if (show)
            return show();
        OpenedFile suggested = opened;
        if (side > 0 && std::ranges::count(opened.sides, side) > 0)
            suggested.game =
                static_cast<int>(std::ranges::find(opened.sides, side) - opened.sides.begin());
        if (!report.brokenOff.isEmpty())
            m_session.notices().report(listed(report.problems));
        openGameOf(std::move(suggested));
    };
}

Opener::Sequel Opener::loadGame(const OpenedFile& opened, const Setup& defaults)
{
    QStringList warnings;
    Content content = opened.content.read(opened.game, defaults, warnings);
    return [this, opened, content = std::move(content), warnings] {
        if (m_session.show(opened, content, warnings) && !opened.file.path.isEmpty())
            emit m_session.fileUsed(opened.file.path);
    };
}

void Opener::finish(std::list<Job>::iterator job, const Sequel& sequel, const QString& problem)
{
    const QString name = job->name;
    const bool isStopped = job->reading->isStopped();
    // Neither a game in play nor a dialog has the board taken from under it.
    const bool wouldIntrude =
        job->arrives == Arrives::OnScreen &&
        (job->isOvertaken || m_prompter.isAsking() || (job->isSlow && m_session.engine().isLive()));
    m_jobs.erase(job);
    if (!sequel && isStopped)
        m_session.notices().confirm(tr("The reading of %1 was stopped").arg(name));
    else if (!problem.isEmpty())
        m_session.notices().report(problem);
    else if (sequel && wouldIntrude)
        offer(name, sequel);
    else if (sequel)
        perform(sequel);
}

void Opener::offer(const QString& name, const Sequel& sequel)
{
    m_offers.emplace_back(name, sequel);
    offerNewest();
}

void Opener::offerNewest()
{
    if (m_offers.empty())
        return;
    const auto takeNewest = [this] {
        Sequel sequel = std::move(m_offers.back().second);
        m_offers.pop_back();
        offerNewest();
        return sequel;
    };
    m_session.notices().post({Notices::Topic::ReadingDone,
                              tr("Finished reading %1.").arg(m_offers.back().first), tr("Show it"),
                              [this, takeNewest] { perform(takeNewest()); }, takeNewest});
}

void Opener::perform(const Sequel& sequel)
{
    try {
        sequel();
    } catch (const Error& error) {
        m_session.notices().report(messageOf(error));
    }
}

void Opener::noteMovingOn()
{
    for (Job& job : m_jobs)
        job.isOvertaken = true;
}

int Opener::askForSide(const SharedFile& shared)
{
    m_session.transport().stop();
    const QString name = QFileInfo(shared.file.path).fileName();
    const int side = m_prompter.chooseSide(name, shared.sides);
    if (side > 0)
        read(
            name,
            [this, file = shared.file, side](Reading& /*reading*/) -> Sequel {
                importFile(m_intake.intake(), file, {.side = side});
                return [this] { emit gamesStored(); };
            },
            Arrives::Quietly);
    return side;
}

void Opener::offerToChooseSides()
{
    if (m_sidesToChoose.empty())
        return;
    const QString first = QFileInfo(m_sidesToChoose.front().file.path).fileName();
    m_session.notices().post(
        {Notices::Topic::WhichSide,
         tr("%1 has games that were played side by side. None counts as yours until you say which "
            "side you played.")
             .arg(m_sidesToChoose.size() == 1 ? first : tr("More than one video")),
         tr("Choose…"),
         [this] {
             for (const SharedFile& shared : std::exchange(m_sidesToChoose, {}))
                 askForSide(shared);
         },
         [this] { m_sidesToChoose.clear(); }});
}
} // namespace sf
