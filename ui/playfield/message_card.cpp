#include "playfield/message_card.h"

#include "formats/time_text.h"
#include "input/key_list.h"
#include "rules/options.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QGridLayout>

namespace sf {
MessageCard::MessageCard(const Session& session, const Preferences& preferences,
                         const Commands& commands)
    : m_session(session), m_preferences(preferences), m_title(makeLabel({}, Role::Title)),
      m_line(makeLabel()), m_names(makeLabel({}, Role::Muted)), m_values(makeLabel()),
      m_choices(new QWidget)
{
    setObjectName("message");
    m_title->setAlignment(Qt::AlignCenter);
    m_line->setAlignment(Qt::AlignCenter);
    m_values->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* choices = new QGridLayout(m_choices);
    choices->setContentsMargins(0, 4, 0, 0);
    choices->setSpacing(6);
    const auto choice = [&](Action action, const QString& text, int row, int column) {
        QToolButton* button = makeButton(commands[action]);
        // The action's own short text is shared with other buttons.
        connect(commands[action], &QAction::changed, button,
                [button, text] { button->setText(text); });
        button->setText(text);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setRole(button, row == 0 ? Role::Primary : Role::Plain);
        choices->addWidget(button, row, column, 1, row == 0 ? 3 : 1);
        return button;
    };
    m_goOn = choice(Action::Start, tr("Go on"), 0, 0);
    m_playAgain = choice(Action::Restart, tr("Play again"), 0, 0);
    m_nextRound = choice(Action::Restart, tr("Next round"), 0, 0);
    m_again = choice(Action::Restart, tr("Again"), 1, 0);
    m_save = choice(Action::Save, tr("Save"), 1, 0);
    choice(Action::ReviewGame, tr("Report"), 1, 1);
    choice(Action::Home, tr("Modes"), 1, 2);
    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(8);
    layout->addWidget(m_title, 0, 0, 1, 2);
    layout->addWidget(m_line, 1, 0, 1, 2);
    layout->addWidget(m_names, 2, 0);
    layout->addWidget(m_values, 2, 1);
    layout->addWidget(m_choices, 3, 0, 1, 2);

    connect(&session.engine(), &GameEngine::statusChanged, this, &MessageCard::refresh);
    connect(&session.engine(), &GameEngine::tick, this, [this] {
        if (m_session.engine().status() != GameEngine::Status::Playing)
            refresh();
    });
    connect(&session, &Session::changed, this, &MessageCard::refresh);
    connect(&preferences, &Preferences::changed, this, &MessageCard::refresh);
    hide();
}

QString MessageCard::text() const
{
    return QStringList{m_message.title, m_message.line, m_values->text()}.join('\n').trimmed();
}

void MessageCard::setCaption(const QString& caption)
{
    m_caption = caption;
    refresh();
}

MessageCard::Message MessageCard::compose() const
{
    const GameEngine& engine = m_session.engine();
    const Mode mode = m_session.mode();
    const QString start = key(Action::Start);
    if (engine.status() == GameEngine::Status::Countdown)
        return {QString::number(engine.countdown())};
    if (!m_caption.isEmpty() && mode == Mode::Play && (!engine.isLive() || engine.hasStandIn()))
        return {{}, m_caption};
    if (engine.hasStandIn())
        return {{}, tr("Coach playing  ·  %1 takes over").arg(start)};
    if (engine.state().sight == Sight::Lost && mode != Mode::Edit)
        return {{}, tr("A gap: this was not captured")};
    if (engine.status() != GameEngine::Status::Stopped || mode == Mode::Edit)
        return {};
    if (engine.state().ended())
        return mode == Mode::Play ? summary() : Message{{}, summary().title};
    if (mode != Mode::Play)
        return {};
    if (engine.isUnplayed())
        return withKeys(tr("Ready"), tr("Press %1 to play").arg(start));
    if (!engine.atEnd())
        return {{}, tr("%1 plays from here").arg(start)};
    Message paused = withKeys(tr("Paused"), tr("Press %1 to go on").arg(start));
    paused.choices = Choices::AtPause;
    paused.rows.insert(paused.rows.size() - 1, {tr("Take back"), key(Action::TakeBack)});
    paused.rows.insert(paused.rows.size() - 1,
                       {tr("Rewind"), tr("hold %1").arg(key(Action::Rewind))});
    return paused;
}

MessageCard::Message MessageCard::withKeys(const QString& title, const QString& line) const
{
    return {title, line,
            keysToPlay(m_preferences->bindings, traitsOf(m_session.game().setup()))
                << Row{tr("New game"), key(Action::NewGame)}};
}

void MessageCard::addRoundScore(Message& message, const GameState& last)
{
    const RoundScore score = roundScoreOf(last);
    const bool won = last.phase == Phase::Won;
    message.title = score.isDecided() ? (won ? tr("You win!") : tr("You lose"))
                                      : (won ? tr("Round won") : tr("Round lost"));
    message.hasNextRound = !score.isDecided();
    if (score.needed > 1)
        message.line = tr("%1 – %2, first to %3").arg(score.won).arg(score.lost).arg(score.needed);
}

MessageCard::Message MessageCard::summary() const
{
    const Summary game = summaryOf(m_session.engine().game());

    Message message{game.end == GameEnd::Won ? tr("Finished!") : tr("Game over"),
                    {},
                    {{tr("Score"), formatCount(game.score)},
                     {tr("Lines"), formatCount(m_session.engine().state().tally.rows)},
                     {tr("Level"), formatCount(game.level)},
                     {tr("Time"), formatTime(game.seconds)}},
                    Choices::AtEnd};
    const GameState& state = m_session.engine().state();
    if (game.transitionScore && !m_preferences.has(Option::Simple))
        message.rows.insert(1, {tr("Transition"), formatCount(*game.transitionScore)});
    if (!traitsOf(state.setup).counters.has(Counter::Score))
        message.rows = {{tr("Time"), formatTime(game.seconds)},
                        {tr("Pieces"), formatCount(state.tally.locks)},
                        {tr("Pieces / s"),
                         QString::number(state.tally.locks / std::max(game.seconds, 0.01), 'f', 2)},
                        game.timed
                            ? Row{tr("Finesse faults"), formatCount(state.tally.finesseFaults)}
                            : Row{tr("Attack"), formatCount(state.tally.attack)}};
    if (m_session.game().timeline().hasLiveOpponent() && state.setup.modern.seat == Seat::First) {
        addRoundScore(message, state);
        return message;
    }
    const std::optional<Session::Standing>& standing = m_session.standing();
    const std::optional<Summary> best = standing ? standing->best : std::nullopt;
    const bool isRecord = standing && game.isRecord(best, state.tally.rows);
    if (isRecord)
        message.line = tr("A new personal best");
    else if (!game.source.isEmpty())
        message.line = game.source.left(36);
    else if (game.practice)
        message.line = tr("Practice game");
    else if (game.typedSeed)
        message.line = tr("A typed seed sets no best");
    if (best && (best->timed || best->score > 0))
        message.rows << Row{isRecord ? tr("Best before") : tr("Personal best"),
                            formatResult(*best)};
    return message;
}

void MessageCard::refresh()
{
    const Message message = compose();
    if (std::exchange(m_message, message) == message)
        return;
    QStringList names;
    QStringList values;
    for (const auto& [name, value] : message.rows) {
        names << name;
        values << value;
    }
    const auto fill = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setHidden(text.isEmpty());
    };
    fill(m_title, message.title);
    fill(m_line, message.line);
    fill(m_names, names.join('\n'));
    fill(m_values, values.join('\n'));
    m_choices->setVisible(message.choices != Choices::None);
    m_goOn->setVisible(message.choices == Choices::AtPause);
    m_playAgain->setVisible(message.choices == Choices::AtEnd && !message.hasNextRound);
    m_nextRound->setVisible(message.hasNextRound);
    m_again->setVisible(message.choices == Choices::AtPause);
    m_save->setVisible(message.choices == Choices::AtEnd);
    layout()->setContentsMargins(isCaption() ? QMargins(10, 4, 10, 4) : QMargins(14, 12, 14, 14));
    layout()->activate();
    setAccessibleName(text());
    setVisible(message != Message());
    emit resized();
}
} // namespace sf
