#include "lessons/lesson_page.h"

#include "lessons/adjustments_card.h"
#include "lessons/figure_table.h"
#include "lessons/mistake_list.h"
#include "lessons/surroundings_view.h"
#include "review/kind.h"
#include "review/words.h"
#include "rules/rules.h"
#include "theme/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace sf {
LessonPage::LessonPage(Session& session, const Preferences& preferences, const Commands& commands,
                       CoachService& coach, GameReview& review)
    : m_session(session), m_review(review), m_task(coach, this),
      m_list(new MistakeList(preferences, review)), m_sheet(new QWidget),
      m_title(makeLabel({}, Role::Heading)),
      m_headline(described(makeParagraph({}, Role::Subtitle), tr("The verdict"))),
      m_explanation(described(makeParagraph(), tr("The better move"))),
      m_played(new DiagramView(preferences, DiagramView::Side::Played, DiagramView::Detail::Full)),
      m_best(new DiagramView(preferences, DiagramView::Side::Better, DiagramView::Detail::Full)),
      m_surroundings{new SurroundingsView(preferences, SurroundingsView::Place::Left),
                     new SurroundingsView(preferences, SurroundingsView::Place::Right)},
      m_opponent(new DiagramView(preferences, DiagramView::Side::Opponent,
                                 DiagramView::Detail::Thumbnail)),
      m_facts(new FigureTable(tr("What differs"))),
      m_adjustments(new AdjustmentsCard(preferences, coach)), m_note(makeParagraph())
{
    m_played->setToolTip(tr(
        "Drag the piece to have another place judged. The wheel or the right button rotates it."));
    m_note->setFont(uiFont(11));
    auto* side = new QVBoxLayout;
    side->setSpacing(8);
    side->addWidget(m_facts);
    side->addWidget(m_adjustments, 100);
    m_opponent->setMaximumHeight(300);
    side->addWidget(m_opponent, 100);
    side->addWidget(m_note);
    side->addStretch(1);
    auto* sheet = new QGridLayout(m_sheet);
    sheet->setContentsMargins(8, 2, 0, 0);
    sheet->setVerticalSpacing(3);
    sheet->setHorizontalSpacing(6);
    sheet->addWidget(m_title, 0, 0, 1, 5);
    sheet->addWidget(m_headline, 1, 0, 1, 5);
    sheet->addWidget(m_explanation, 2, 0, 1, 5);
    sheet->setRowMinimumHeight(3, 4);
    sheet->addWidget(m_surroundings[0], 4, 0);
    sheet->addWidget(m_played, 4, 1);
    sheet->addWidget(m_best, 4, 2);
    sheet->addWidget(m_surroundings[1], 4, 3);
    sheet->addLayout(side, 4, 4);
    sheet->setRowStretch(4, 1);
    for (const int column : {1, 2, 4})
        sheet->setColumnStretch(column, column < 4 ? 5 : 4);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list, 0, 0, 2, 1);
    layout->addWidget(m_sheet, 0, 1);
    layout->addLayout(makeButtons(commands), 1, 1);
    layout->setRowStretch(0, 1);

    m_player.setInterval(650);
    connect(&m_player, &QTimer::timeout, this,
            [this] { m_pieces < longestLine() ? showPieces(m_pieces + 1) : m_player.stop(); });
    connect(&session.engine(), &GameEngine::tick, this, &LessonPage::follow);
    connect(&review, &GameReview::changed, this, [this] {
        m_verdict.reset();
        follow();
    });
    connectTries();
}

QLayout* LessonPage::makeButtons(const Commands& commands)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 0, 0);
    const auto add = [&](QToolButton* button, Role role = Role::Raised) {
        setRole(button, role);
        row->addWidget(button);
        return button;
    };
    connect(
        add(makeButton(tr("Watch both"),
                       tr("Show how the coach would go on after each move, with the same pieces")),
            Role::Primary),
        &QToolButton::clicked, this, [this] {
            showPieces(1);
            m_player.start();
        });
    for (const int step : {-1, 1})
        connect(add(described(makeButton(step < 0 ? "‹" : "›", {}),
                              step < 0 ? tr("One piece fewer") : tr("One piece more"))),
                &QToolButton::clicked, this, [this, step] {
                    m_player.stop();
                    showPieces(m_pieces + step);
                });
    add(makeButton(commands[Action::RetryMistake], tr("Try it again")));
    connect(add(makeButton(tr("Another place"), tr("Move and rotate the piece with the game's "
                                                   "keys, or drag it. Each place is judged."))),
            &QToolButton::clicked, this, [this] {
                parentWidget()->setFocus();
                m_chooser.pointAt(m_chooser.place().piece.pivot());
            });
    row->addStretch();
    QToolButton* video = add(makeButton(commands[Action::ShowVideo], tr("Video")));
    video->setVisible(commands[Action::ShowVideo]->isEnabled());
    connect(commands[Action::ShowVideo], &QAction::enabledChanged, video, &QWidget::setVisible);
    add(makeButton(commands[Action::CopyMistake], tr("Copy")));
    add(makeButton(commands[Action::NextMistake], tr("Next mistake")));
    return row;
}

void LessonPage::connectTries()
{
    connect(m_played, &DiagramView::pointed, &m_chooser, &PlaceChooser::pointAt);
    connect(m_played, &DiagramView::wheeled, &m_chooser, &PlaceChooser::rotate);
    connect(m_played, &DiagramView::pressed, this, [this](Point cell, Qt::MouseButton button) {
        button == Qt::RightButton ? m_chooser.rotate(1) : m_chooser.pointAt(cell);
    });
    connect(&m_chooser, &PlaceChooser::chosen, this, &LessonPage::judge);
    connect(&m_chooser, &PlaceChooser::changed, this, [this] {
        if (m_chooser.hasMoved())
            m_chooser.confirm();
    });
}

void LessonPage::follow()
{
    const Verdict* verdict = m_review.current();
    if (!isVisible() || verdict == nullptr)
        return;
    const GameState& now = m_session.engine().state();
    m_played->setFalling(now.phase == Phase::Fall && now.frame > verdict->frame
                             ? std::optional(now.piece)
                             : std::nullopt);
    if (m_verdict && m_verdict->frame == verdict->frame)
        return;
    m_task.cancel();
    m_player.stop();
    m_isTry = false;
    m_state = stateOfChoice(m_session.game().timeline(), verdict->frame);
    m_chooser.begin(m_state, verdict->played);
    m_list->follow();
    m_adjustments->setVisible(traitsOf(m_state.setup).previews == 1);
    if (m_adjustments->isVisible())
        m_adjustments->setState(m_state);
    present(*verdict);
}

void LessonPage::judge(const Placement& place)
{
    if (!m_verdict || (m_isTry && place == m_verdict->played))
        return;
    m_isTry = true;
    m_verdict->played = place;
    m_verdict->afterPlayed = {};
    m_lesson.played = {m_state, {place}, 1};
    showPieces(1);
    m_task.run(
        [timeline = m_session.game().timeline(), move = Move{m_verdict->frame, m_verdict->lock},
         place](const Coach& coach, const Progress& /*progress*/) {
            return judgePlace(timeline, coach, move, place);
        },
        [this](const std::optional<Verdict>& verdict) {
            if (verdict)
                present(*verdict);
        });
}

void LessonPage::present(const Verdict& verdict)
{
    const Review& review = *m_review.review();
    const Lesson& lesson = m_lesson = lessonOf(m_session.game().timeline(), verdict, review.hand);
    m_verdict = verdict;
    QStringList title{lesson.title, lesson.cost};
    title.removeAll(QString());
    m_title->setText(title.join(" · ").toUpper());
    m_headline->setText(lesson.headline);
    m_explanation->setText(lesson.explanation());
    m_played->setCaption(m_isTry ? tr("Your try") : tr("You played"));
    m_best->setCaption(verdict.grade >= Grade::Inaccuracy ? tr("Better") : tr("The coach"));
    m_facts->setRows(lesson.table);
    m_facts->setVisible(lesson.table.size() > 1 && window()->height() >= 600);
    for (SurroundingsView* view : m_surroundings)
        view->setSurroundings(lesson.surroundings);
    m_opponent->setOrHide(lesson.surroundings.opponent);
    m_opponent->setCaption(lesson.surroundings.opponentCaption);
    m_note->setText((lesson.best.followers.empty()
                         ? QString()
                         : tr("Numbered pieces are how the coach would go on from each move. Lit "
                              "rows are cleared.") +
                               u' ') +
                    reviewKindOf(m_state.setup).costNote(review.hand));
    showPieces(1);
}

int LessonPage::longestLine() const
{
    return m_verdict ? 1 + static_cast<int>(std::max(m_verdict->afterPlayed.line.size(),
                                                     m_verdict->afterBest.line.size()))
                     : 1;
}

void LessonPage::showPieces(int pieces)
{
    if (!m_verdict)
        return;
    m_pieces = std::clamp(pieces, 1, longestLine());
    const Diagram played =
        m_pieces == 1 ? m_lesson.played : Diagram(m_state, m_verdict->playedWay(), m_pieces);
    const Diagram best =
        m_pieces == 1 ? m_lesson.best : Diagram(m_state, m_verdict->bestWay(), m_pieces);
    const int top = commonTopRow({played, best}, 14);
    m_played->setDiagram(played, top);
    m_best->setDiagram(best, top);
}

QImage LessonPage::picture() const
{
    return m_sheet->grab().toImage();
}

void LessonPage::hideEvent(QHideEvent* /*event*/)
{
    m_task.cancel();
    m_player.stop();
    m_chooser.end();
    m_verdict.reset();
}

void LessonPage::resizeEvent(QResizeEvent* /*event*/)
{
    m_list->setFixedWidth(std::clamp(width() * 23 / 100, 200, 330));
}
} // namespace sf
