#include "bots/outside_bot.h"

#include "bots/bot_command.h"
#include "formats/position/board_text.h"
#include "formats/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sf::tbp {
namespace {
/// The last few lines of a bot's text, as one line that is safe to show.
QString lastWordsOf(QString text)
{
    constexpr qsizetype mostLines = 3;
    constexpr qsizetype longest = 300;
    static const QRegularExpression colours("\x1b\\[[0-9;]*[A-Za-z]");
    const QStringList lines = text.remove(colours).trimmed().split(u'\n', Qt::SkipEmptyParts);
    QString words =
        lines.last(std::min(lines.size(), mostLines)).join(u' ').simplified().right(longest);
    return words.removeIf([](QChar character) { return !character.isPrint(); });
}
} // namespace

OutsideBot::OutsideBot(QString command, std::chrono::milliseconds thinking,
                       std::chrono::milliseconds patience)
    : m_command(std::move(command)), m_thinking(thinking), m_patience(patience)
{
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_process, [this] {
        constexpr qsizetype kept = 2000;
        m_complaints = (m_complaints + m_process.readAllStandardError()).right(kept);
    });
}

OutsideBot::~OutsideBot()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    rest();
    send({{"type", "quit"}});
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(200)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

void OutsideBot::start()
{
    if (m_process.state() != QProcess::NotRunning)
        return;
    const BotCommand command = BotCommand::parse(m_command);
    m_isThinking = false;
    m_complaints.clear();
    m_group.beginWith(m_process);
    m_process.setWorkingDirectory(command.folder);
    m_process.start(command.program, command.arguments);
    if (!m_process.waitForStarted())
        giveUp(QObject::tr("cannot be started: %1").arg(m_process.errorString().section(": ", -1)));
    const QJsonObject info = receive("info", QDeadlineTimer(2 * m_patience));
    m_name = info["name"].toString().simplified().left(longestName);
    m_wantsFullView = info["features"].toArray().contains(fullViewFeature);
    send({{"type", "rules"}, {"randomizer", "seven_bag"}});
    receive("ready", QDeadlineTimer(2 * m_patience));
}

Placement OutsideBot::choose(const GameState& state, const std::optional<GameState>& opponent)
{
    start();
    tell(state, opponent);
    letThink(m_wantsFullView ? std::chrono::milliseconds() : m_thinking);
    QJsonArray moves;
    // A bot that has not searched yet may have no move, so it is asked again.
    for (const QDeadlineTimer deadline(m_patience); moves.isEmpty() && !deadline.hasExpired();) {
        send({{"type", "suggest"}});
        moves = receive("suggestion", QDeadlineTimer(m_patience))["moves"].toArray();
        letThink(std::chrono::milliseconds(moves.isEmpty() ? 5 : 0));
    }
    const Choices choices(state);
    for (const QJsonValue move : moves) {
        QStringList unreadable;
        std::optional<PlannedPiece> named;
        tolerate(unreadable, [&] { named = cellsOfMove(move); });
        const auto legal = std::ranges::find_if(choices.placements(), [&](const Placement& place) {
            return named == PlannedPiece{place.piece.type, place.piece.cells()} &&
                   place.usesHold == (place.piece.type != state.piece.type);
        });
        if (legal == choices.placements().end())
            continue;
        m_afterLastMove = BotView::of(state);
        m_afterLastMove.play(*named, legal->spin);
        return m_lastMove.emplace(*legal);
    }
    giveUp(moves.isEmpty() ? QObject::tr("has no move") : QObject::tr("named no legal move"));
}

void OutsideBot::tell(const GameState& state, const std::optional<GameState>& opponent)
{
    const Position now = BotView::of(state).position;
    const Position& expected = m_afterLastMove.position;
    const std::optional<Placement> move = std::exchange(m_lastMove, {});
    if (m_isThinking && move && !m_wantsFullView && now.board == expected.board &&
        now.hold == expected.hold &&
        std::equal(expected.queue.begin(), expected.queue.end(), now.queue.begin())) {
        // Some bots keep a new piece aside until the next move, so the pieces go first.
        for (const Tetromino type : std::span(now.queue).subspan(expected.queue.size()))
            send({{"type", "new_piece"}, {"piece", lettersOf(type)}});
        return send({{"type", "play"}, {"move", toJson(*move)}});
    }
    rest();
    QJsonObject start = startMessage(state);
    if (m_wantsFullView)
        start[fullViewFeature] = fullViewOf(state, opponent);
    send(start);
    m_isThinking = true;
}

void OutsideBot::letThink(std::chrono::milliseconds time)
{
    // Its standard error is read meanwhile, since a full pipe would stop it.
    for (const QDeadlineTimer deadline(time, Qt::PreciseTimer);
         !deadline.hasExpired() && m_process.state() == QProcess::Running &&
         m_process.bytesAvailable() <= longestMessage;)
        m_process.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

void OutsideBot::rest()
{
    if (std::exchange(m_isThinking, false))
        send({{"type", "stop"}});
}

void OutsideBot::send(const QJsonObject& message)
{
    if (m_process.state() != QProcess::Running)
        return;
    m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    m_process.waitForBytesWritten(100);
}

QJsonObject OutsideBot::receive(const QString& type, QDeadlineTimer deadline)
{
    for (int lines = 0; lines < mostChatter; ++lines) {
        while (!m_process.canReadLine()) {
            if (m_process.bytesAvailable() > longestMessage)
                giveUp(QObject::tr("sent a line of over 1 MiB"));
            if (m_process.state() == QProcess::NotRunning)
                giveUp(m_process.exitStatus() == QProcess::CrashExit
                           ? QObject::tr("crashed")
                           : QObject::tr("ended with status %1").arg(m_process.exitCode()));
            if (deadline.hasExpired())
                giveUp(QObject::tr("did not answer in time"));
            m_process.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
        }
        QJsonObject message = QJsonDocument::fromJson(m_process.readLine()).object();
        if (message.value("type") == type)
            return message;
        if (message.value("type") == "error")
            giveUp(message.value("reason") == "unsupported_rules"
                       ? QObject::tr("does not support these rules")
                       : QObject::tr("gave up, saying \"%1\"")
                             .arg(lastWordsOf(message.value("reason").toString())));
    }
    giveUp(QObject::tr("sent a flood of lines that are no answer"));
}

void OutsideBot::giveUp(const QString& why)
{
    m_group.end();
    m_process.kill();
    m_process.waitForFinished();
    m_process.close();
    const QString words = lastWordsOf(QString::fromUtf8(m_complaints));
    fail(QObject::tr("the bot %1 %2").arg(quoted(m_name.isEmpty() ? m_command : m_name), why) +
         (words.isEmpty() ? QString() : QObject::tr(" (it last wrote \"%1\")").arg(words)));
}
} // namespace sf::tbp
