#include "lessons/moment_card.h"

#include "lessons/surroundings_view.h"
#include "theme/widgets.h"

#include <QBoxLayout>

namespace sf {
MomentCard::MomentCard(const Preferences& preferences)
    : m_title(makeLabel()),
      m_surroundings(new SurroundingsView(preferences, SurroundingsView::Place::Above)),
      m_played(
          new DiagramView(preferences, DiagramView::Side::Played, DiagramView::Detail::Thumbnail)),
      m_best(
          new DiagramView(preferences, DiagramView::Side::Better, DiagramView::Detail::Thumbnail)),
      m_opponent(new DiagramView(preferences, DiagramView::Side::Opponent,
                                 DiagramView::Detail::Thumbnail)),
      m_headline(makeParagraph({}, Role::Plain)), m_cost(makeParagraph())
{
    setObjectName("choice");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(150);
    m_title->setFont(uiFont(13, QFont::Bold));
    auto* boards = new QHBoxLayout;
    for (DiagramView* board : {m_played, m_best, m_opponent}) {
        board->setAttribute(Qt::WA_TransparentForMouseEvents);
        boards->addWidget(board, board == m_opponent ? 1 : 2);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->setSpacing(2);
    layout->addWidget(m_title);
    layout->addWidget(m_surroundings);
    layout->addLayout(boards, 1);
    layout->addWidget(m_headline);
    layout->addWidget(m_cost);
}

void MomentCard::setMoment(const QString& title, const Lesson& lesson)
{
    const int top = commonTopRow({lesson.played, lesson.best}, 8);
    m_played->setDiagram(lesson.played, top);
    m_best->setDiagram(lesson.best, top);
    m_best->setHidden(lesson.cost.isEmpty());
    m_opponent->setOrHide(lesson.surroundings.opponent);
    m_surroundings->setSurroundings(lesson.surroundings);
    m_title->setText(title);
    m_headline->setText(lesson.headline);
    m_cost->setText(lesson.cost.isEmpty() ? lesson.detail : lesson.cost);
    described(this, title, lesson.explanation());
}
} // namespace sf
