#include "playfield/message_card.h"

#include "theme/texts.h"
#include "theme/widgets.h"

#include <QGridLayout>
#include <QPushButton>

namespace sf {
MessageCard::MessageCard(const Context& context, QWidget* parent)
    : QFrame(parent), m_context(context), m_title(makeLabel({}, Role::Title)), m_line(makeLabel()),
      m_names(makeLabel({}, Role::Muted)), m_values(makeLabel()), m_choices(new QWidget)
{
    setObjectName("message");
    m_title->setAlignment(Qt::AlignCenter);
    m_line->setAlignment(Qt::AlignCenter);
    m_values->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* choices = new QGridLayout(m_choices);
    choices->setContentsMargins(0, 4, 0, 0);
    const auto choice = [&](Action action) {
        auto* button = described(new QPushButton(infoOf(action).title()), infoOf(action).title());
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, action == Action::Restart ? Role::Primary : Role::Plain);
        connect(button, &QPushButton::clicked, context.commands[action], &QAction::trigger);
        return button;
    };
    choices->addWidget(choice(Action::Restart), 0, 0, 1, 2);
    choices->addWidget(choice(Action::ReviewMode), 1, 0);
    choices->addWidget(choice(Action::Save), 1, 1);

    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(8);
    layout->addWidget(m_title, 0, 0, 1, 2);
    layout->addWidget(m_line, 1, 0, 1, 2);
    layout->addWidget(m_names, 2, 0);
    layout->addWidget(m_values, 2, 1);
    layout->addWidget(m_choices, 3, 0, 1, 2);

    connect(&context.engine, &GameEngine::statusChanged, this, &MessageCard::refresh);
    connect(&context.engine, &GameEngine::tick, this, [this] {
        if (m_context.engine.status() == GameEngine::Status::Stopped)
            refresh();
    });
    connect(&context.document, &Document::modeChanged, this, &MessageCard::refresh);
    connect(&context.document, &Document::aboutToReplace, this, [this] { m_bestKnown = false; });
    connect(&context.preferences, &Preferences::changed, this, &MessageCard::refresh);
    refresh();
}

void MessageCard::setPersonalBest(const std::optional<Summary>& best)
{
    m_best = best;
    m_bestKnown = true;
    refresh();
}

QString MessageCard::text() const
{
    return QStringList{m_message.title, m_message.line, m_values->text()}.join('\n').trimmed();
}

MessageCard::Message MessageCard::compose() const
{
    const GameEngine& engine = m_context.engine;
    const Mode mode = m_context.document.mode();
    const QString start = m_context.keyFor(Action::Start);
    if (engine.status() == GameEngine::Status::Countdown)
        return {QString::number(engine.countdown())};
    if (engine.hasPilot())
        return {{}, tr("Coach playing  ·  %1 takes over").arg(start)};
    if (engine.status() != GameEngine::Status::Stopped || mode == Mode::Edit)
        return {};
    if (engine.state().ended())
        return mode == Mode::Play ? summary() : Message{{}, summary().title};
    if (mode == Mode::Review)
        return {};
    if (engine.isUnplayed())
        return ready();
    if (engine.atEnd())
        return {tr("Paused"),
                tr("Press %1 to go on").arg(start),
                {{tr("Rewind"), tr("hold %1").arg(m_context.keyFor(Action::Rewind))},
                 {tr("Take back"), m_context.keyFor(Action::TakeBack)},
                 {tr("New game"), m_context.keyFor(Action::NewGame)}}};
    return {{}, tr("%1 plays from here").arg(start)};
}

MessageCard::Message MessageCard::ready() const
{
    const auto key = [this](Action action) { return m_context.keyFor(action); };
    Message message{
        tr("Ready"),
        tr("Press %1 to play").arg(key(Action::Start)),
        {{tr("Move"), key(Action::MoveLeft) + " / " + key(Action::MoveRight)},
         {tr("Turn"), key(Action::TurnAnticlockwise) + " / " + key(Action::TurnClockwise)}}};
    const Buttons buttons = traitsOf(m_context.engine.game().setup()).buttons;
    for (const Action action : {Action::SoftDrop, Action::HardDrop, Action::Hold})
        if (buttons.has(infoOf(action).button))
            message.rows << Row{infoOf(action).title(), key(action)};
    message.rows << Row{tr("Pause"), key(Action::Pause)}
                 << Row{tr("Other rules"), key(Action::NewGame)};
    return message;
}

MessageCard::Message MessageCard::summary() const
{
    const Summary game = summaryOf(m_context.engine.game());

    Message message{game.end == "won" ? tr("Finished!") : tr("Game over"),
                    {},
                    {{tr("Score"), formatCount(game.score)},
                     {tr("Lines"), formatCount(m_context.engine.state().tally.rows)},
                     {tr("Level"), formatCount(game.level)},
                     {tr("Time"), formatTime(game.seconds)}},
                    true};
    if (m_bestKnown && game.counts() && (!m_best || game.beats(*m_best)))
        message.line = tr("A new personal best");
    else if (game.practice)
        message.line = tr("Practice game");
    if (m_bestKnown && m_best)
        message.rows << Row{game.counts() && game.beats(*m_best) ? tr("Best before")
                                                                 : tr("Personal best"),
                            formatResult(*m_best)};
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
    m_choices->setVisible(message.offersChoices);
    layout()->setContentsMargins(isCaption() ? QMargins(10, 4, 10, 4) : QMargins(20, 14, 20, 16));
    layout()->activate();
    setAccessibleName(text());
    setVisible(message != Message());
    emit resized();
}
} // namespace sf
