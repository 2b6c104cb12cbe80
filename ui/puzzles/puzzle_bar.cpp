#include "puzzles/puzzle_bar.h"

#include "puzzles/puzzle_texts.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QGridLayout>

namespace sf {
PuzzleBar::PuzzleBar(const Trainer& trainer, const Preferences& preferences,
                     const Commands& commands)
    : m_trainer(trainer), m_preferences(preferences), m_goal(makeLabel({}, Role::Subtitle)),
      m_status(makeParagraph()), m_place(makeLabel({}, Role::Muted)),
      m_again(makeButton(commands[Action::RetryPosition], tr("Try again"))),
      m_next(makeButton(commands[Action::NextPuzzle], tr("Next")))
{
    setObjectName("card");
    // Its height never changes, so that the board does not move during a try.
    setFixedHeight(76);
    m_goal->setAccessibleName(tr("The puzzle's goal"));
    m_status->setAccessibleName(tr("How the try stands"));
    m_place->setAccessibleName(tr("Place in the set, and streak"));
    m_status->setAlignment(Qt::AlignTop);
    for (QLabel* label : {m_goal, m_status, m_place})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_again->setFixedWidth(88);
    m_next->setFixedWidth(60);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(5);
    for (QToolButton* button :
         {m_again, makeButton(commands[Action::ShowAnswer], tr("Show the answer")), m_next,
          makeButton(commands[Action::DismissPuzzle], tr("Dismiss")),
          makeButton(commands[Action::LeavePuzzle], "×")})
        buttons->addWidget(button);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 6, 10, 6);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_goal, 0, 0);
    layout->addWidget(m_place, 0, 1);
    layout->addWidget(m_status, 1, 0);
    layout->addLayout(buttons, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 3);
    layout->setRowStretch(1, 4);
    connect(&trainer, &Trainer::changed, this, &PuzzleBar::refresh);
    connect(&preferences, &Preferences::changed, this, &PuzzleBar::refresh);
    refresh();
}

void PuzzleBar::refresh()
{
    using enum Trainer::Stage;
    if (!m_trainer.isOn())
        return;
    const Trainer::Stage stage = m_trainer.stage();
    const PuzzleSet& set = m_trainer.workout().set();
    m_goal->setText(stage == Finished ? tr("That was the last one")
                    : practiceOf(m_trainer.exercise()).isTimed
                        ? translatedRuleText(practiceOf(m_trainer.exercise()).about)
                        : goalSentence(m_trainer.puzzle()));
    m_status->setText(statusOf(m_trainer));
    m_status->setToolTip(plainTip(m_status->text()));
    setRole(m_status, stage == Solved ? Role::Good : stage == Failed ? Role::Problem : Role::Muted);
    const bool goesOn = stage == Finished || (stage == Solved && m_trainer.workout().isPassed());
    setRole(m_again, stage == Failed || stage == Answered || (stage == Solved && !goesOn)
                         ? Role::Primary
                         : Role::Plain);
    setRole(m_next, goesOn ? Role::Primary : Role::Plain);

    QStringList parts{fontMetrics().elidedText(set.title, Qt::ElideRight, 140),
                      gradeName(m_trainer.puzzle().grade)};
    if (set.exercises.size() > 1)
        parts << tr("%1 of %2").arg(m_trainer.workout().index() + 1).arg(set.exercises.size());
    parts << tr("streak %1").arg(m_preferences->streak);
    parts.removeAll(QString());
    m_place->setText(parts.join(" · "));
    m_place->setToolTip(
        tr("The streak counts puzzles in a row that you solved at the first try. Your best is %1.")
            .arg(m_preferences->bestStreak));
}
} // namespace sf
