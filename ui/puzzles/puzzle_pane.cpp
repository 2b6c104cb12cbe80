#include "puzzles/puzzle_pane.h"

#include "puzzles/puzzle_texts.h"
#include "theme/number_box.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace sf {
PuzzlePane::PuzzlePane(Session& session, CoachService& coach, const Commands& commands,
                       BoardSource& board)
    : m_session(session), m_task(coach, this), m_board(board),
      m_title(described(new QLineEdit, tr("Title"))), m_aim(described(new QComboBox, tr("Goal"))),
      m_lines(described(new NumberBox, tr("Lines to clear"),
                        tr("For a shape, the lines that T-spins have to clear"))),
      m_pieces(described(new NumberBox, tr("Pieces to use"), tr("The most that may be placed"))),
      m_note(makeParagraph()),
      m_find(makeButton(tr("Find an answer"), tr("Ask the coach and the solver"))),
      m_forget(makeButton(tr("Forget the answer"), tr("So that you can play another")))
{
    m_aim->addItems({tr("None: just a position"), tr("The best placement"), tr("Clear lines"),
                     tr("A spin, with any piece"), tr("A T-spin"), tr("A perfect clear"),
                     tr("Build a shape, such as an opener")});
    m_title->setMaxLength(4095);
    m_lines->setMaximum(Puzzle::mostPieces);
    m_pieces->setRange(1, Puzzle::mostPieces);
    m_note->setAccessibleName(tr("About the puzzle"));
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QToolButton* play = makeButton(commands[Action::Start], tr("Play this position"));
    setRole(play, Role::Primary);

    auto* form = new QFormLayout;
    form->addRow(makeLabel(tr("Title"), Role::Muted), m_title);
    form->addRow(makeLabel(tr("Goal"), Role::Muted), m_aim);
    form->addRow(makeLabel(tr("Lines"), Role::Muted), m_lines);
    form->addRow(makeLabel(tr("Pieces"), Role::Muted), m_pieces);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addLayout(makeRow({m_find, m_forget}));
    layout->addWidget(m_note, 1);
    layout->addLayout(makeRow({makeButton(commands[Action::CopyPosition], tr("Copy text")),
                               makeButton(commands[Action::SavePosition], tr("Save…"))}));
    layout->addLayout(makeRow({play}));

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (m_typing == Gesture::None)
            m_typing = m_session.newGesture();
        m_session.editDraft([&](Draft& draft) { draft.title = text; }, m_typing);
    });
    connect(m_title, &QLineEdit::editingFinished, this, [this] { m_typing = Gesture::None; });
    connect(m_aim, &QComboBox::currentIndexChanged, this, &PuzzlePane::applyGoal);
    for (QSpinBox* box : {m_lines, m_pieces})
        connect(box, &QSpinBox::valueChanged, this, &PuzzlePane::applyGoal);
    connect(m_find, &QToolButton::clicked, this, &PuzzlePane::findAnswer);
    connect(m_forget, &QToolButton::clicked, this, [this] { setAnswer({}); });
    connect(&m_task, &CoachTask::failed, this, &PuzzlePane::refresh);
    connect(&session, &Session::draftChanged, this, &PuzzlePane::refresh);
}

void PuzzlePane::applyGoal()
{
    if (m_refreshing)
        return;
    m_session.editDraft([this](Draft& draft) {
        if (m_aim->currentIndex() == 0)
            return draft.puzzle.reset();
        Puzzle puzzle = draft.puzzle.value_or(Puzzle());
        const auto aim = static_cast<Puzzle::Aim>(m_aim->currentIndex() - 1);
        // A new kind of goal starts with all the pieces that have been typed.
        puzzle.pieces = aim == puzzle.aim ? m_pieces->value()
                                          : static_cast<int>(draft.position.knownPreviews() + 1);
        puzzle.aim = aim;
        puzzle.lines = m_lines->value();
        draft.puzzle = withinLimits(puzzle);
    });
    refresh();
}

void PuzzlePane::findAnswer()
{
    const Scene scene = m_session.draft();
    m_note->setText(tr("Searching…"));
    const auto work = [scene](const Coach& coach, const Progress& progress) {
        requirePlayable(scene.position, scene.setup);
        const std::function<bool()> stops = withTimeLimit(progress);
        return scene.pattern.isEmpty()
                   ? answerTo(scene.setup, scene.position, *scene.puzzle, coach, stops)
                   : dealSolvable(scene.setup, scene.position, *scene.puzzle,
                                  Pattern::parse(scene.pattern.toStdString()), {}, coach, stops)
                         .answer;
    };
    m_task.run(work, [this, scene](const std::optional<Answer>& answer) {
        if (scene != Scene(m_session.draft()))
            return;
        refresh();
        if (answer)
            setAnswer(*answer);
        else
            m_note->setText(tr("No answer was found with the pieces that are typed. If you "
                               "know one, play it, and it becomes the answer."));
    });
}

void PuzzlePane::setAnswer(const std::vector<PlannedPiece>& answer)
{
    m_session.editDraft([&](Draft& draft) { draft.puzzle->answer = answer; });
}

void PuzzlePane::refresh()
{
    if (!isVisible())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    const Draft& draft = m_session.draft();
    const Puzzle puzzle = draft.puzzle.value_or(Puzzle());
    if (m_title->text() != draft.title)
        m_title->setText(draft.title);
    m_aim->setCurrentIndex(draft.puzzle ? static_cast<int>(puzzle.aim) + 1 : 0);
    m_lines->setValue(puzzle.lines);
    m_lines->setEnabled(linesOf(puzzle.aim).most > 0);
    m_pieces->setValue(puzzle.pieces);
    m_pieces->setEnabled(puzzle.aim != Puzzle::Aim::Best);
    m_find->setEnabled(draft.puzzle && puzzle.aim != Puzzle::Aim::Build);
    m_forget->setEnabled(!puzzle.answer.empty());
    const QString aboutAnswer =
        !puzzle.answer.empty() ? tr("The answer is on the board. Whoever opens or pastes the text "
                                    "gets the puzzle, and sees the answer only on asking.")
        : puzzle.aim == Puzzle::Aim::Best
            ? tr("Without an answer, the coach's choice is the measure.")
            : tr("It has no answer yet. Play it: your first solution becomes the answer.");
    m_note->setText(draft.puzzle ? goalSentence(puzzle) + ".\n\n" + aboutAnswer
                                 : tr("Choose a goal to make this position a puzzle. A queue such "
                                      "as *p7 is dealt anew for each try."));
    m_board.setPlan({puzzle.answer});
}

void PuzzlePane::hideEvent(QHideEvent* /*event*/)
{
    m_board.setPlan({});
}
} // namespace sf
