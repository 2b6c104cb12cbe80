#include "bots/coach_bot.h"

#include "formats/position/board_text.h"
#include "formats/text.h"
#include "rules/options.h"

#include <QJsonArray>

namespace sf::tbp {
QJsonObject CoachBot::info(const QString& version)
{
    return {{"type", "info"},
            {"name", "Stackframe"},
            {"version", version},
            {"author", "The Stackframe project"},
            {"features", QJsonArray{fullViewFeature}}};
}

std::optional<QJsonObject> CoachBot::answer(const QJsonObject& message)
{
    const QString type = message["type"].toString();
    if (type == "rules")
        return QJsonObject{{"type", "ready"}};
    if (type == "suggest")
        return suggestion();
    std::optional<BotView> view = std::exchange(m_view, {});
    if (type == "start") {
        view = BotView::ofStart(message);
        m_fullView = message.contains(fullViewFeature) ? message : QJsonObject();
        if (!m_fullView.isEmpty())
            stateInFullView(m_fullView);
    } else if (type == "stop") {
        view.reset();
    } else if (type == "play" && view) {
        view->play(cellsOfMove(message["move"]),
                   message["move"]["spin"].toString("none") == "none" ? Spin::None : Spin::Full);
        m_fullView = {};
    } else if (const Tetromino piece =
                   parsePiece(type == "new_piece" ? message["piece"].toString() : QString());
               view && piece != Tetromino::None) {
        view->addPiece(piece);
    }
    m_view = view;
    return std::nullopt;
}

QJsonObject CoachBot::suggestion() const
{
    QJsonArray moves;
    if (!m_view || m_view->position.queue.empty())
        return {{"type", "suggestion"}, {"moves", moves}};
    // The protocol cannot say whether half turns are allowed, so none is suggested.
    Setup plain = firstGame();
    plain.modern = {.goal = Goal::Versus, .softDrop = 0, .rules = quarterTurnRules};
    const GameState state =
        m_fullView.isEmpty() ? m_view->state(plain) : stateInFullView(m_fullView);
    Question question = Question::about(m_view->position);
    if (const QJsonObject other = m_fullView[fullViewFeature]["opponent"].toObject();
        !other.isEmpty())
        question.opponent = stateInFullView(other);
    const auto offer = [&](Placement move) {
        move.piece = move.piece.moved(0, -m_view->solidRows());
        moves << toJson(move);
    };
    if (const std::optional<Placement> best = Coach().advise(state, question).choice()) {
        offer(*best);
        // A front end with other kicks may not reach the best place, and any move beats a forfeit.
        std::vector<Placement> others =
            m_fullView.isEmpty() ? Choices(state).placements() : std::vector<Placement>();
        std::erase_if(others,
                      [&](const Placement& other) { return other.usesHold || other == *best; });
        std::ranges::stable_sort(others, std::greater(), [](const Placement& other) {
            return other.piece.cells().front().y;
        });
        for (const Placement& other :
             std::span(others).first(std::min<std::size_t>(others.size(), 5)))
            offer(other);
    }
    return {{"type", "suggestion"}, {"moves", moves}};
}
} // namespace sf::tbp
