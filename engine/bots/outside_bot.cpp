#include "bots/outside_bot.h"

#include "formats/position/board_text.h"
#include "formats/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <thread>

namespace sf::tbp {
OutsideBot::OutsideBot(QString command, std::chrono::milliseconds thinking)
    : m_command(std::move(command)), m_thinking(thinking)
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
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
    QStringList words =
        QFileInfo(m_command).isFile() ? QStringList{m_command} : QProcess::splitCommand(m_command);
    QString program = words.isEmpty() ? QString() : words.takeFirst();
    if (program.contains(u'/')) {
        // Some bots read their weights from the working folder.
        program = QFileInfo(program).absoluteFilePath();
        m_process.setWorkingDirectory(QFileInfo(program).path());
        for (QString& word : words)
            word = word.contains(u'/') && QFileInfo::exists(word)
                       ? QFileInfo(word).absoluteFilePath()
                       : word;
    }
    m_isThinking = false;
    m_process.start(program, words);
    if (!m_process.waitForStarted())
        giveUp(QObject::tr("cannot be started"));
    const QJsonObject info = receive({"info"}, QDeadlineTimer(2 * patience));
    m_name = info["name"].toString().simplified().left(40);
    m_wantsFullView = info["features"].toArray().contains(fullViewFeature);
    send({{"type", "rules"}, {"randomizer", "seven_bag"}});
    if (receive({"ready", "error"}, QDeadlineTimer(2 * patience))["type"] == "error")
        giveUp(QObject::tr("does not support these rules"));
}

Placement OutsideBot::choose(const GameState& state, const std::optional<GameState>& opponent)
{
    start();
    tell(state, opponent);
    std::this_thread::sleep_for(m_wantsFullView ? std::chrono::milliseconds() : m_thinking);
    QJsonArray moves;
    // A bot that has not searched yet may have no move, so it is asked again.
    for (const QDeadlineTimer deadline(patience / 5); moves.isEmpty() && !deadline.hasExpired();) {
        send({{"type", "suggest"}});
        moves = receive({"suggestion"}, QDeadlineTimer(patience))["moves"].toArray();
        std::this_thread::sleep_for(std::chrono::milliseconds(moves.isEmpty() ? 5 : 0));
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

QJsonObject OutsideBot::receive(const QStringList& types, QDeadlineTimer deadline)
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
        if (QJsonObject message = QJsonDocument::fromJson(m_process.readLine()).object();
            types.contains(message.value("type").toString()))
            return message;
    }
    giveUp(QObject::tr("sent a flood of lines that are no answer"));
}

void OutsideBot::giveUp(const QString& why)
{
    m_process.kill();
    m_process.waitForFinished();
    m_process.close();
    fail(QObject::tr("the bot %1 %2").arg(quoted(m_name.isEmpty() ? m_command : m_name), why));
}
} // namespace sf::tbp
