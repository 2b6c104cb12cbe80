#pragma once

#include "lessons/lesson_page.h"
#include "lessons/match_page.h"
#include "lessons/report_page.h"
#include "theme/widgets.h"

#include <QKeyEvent>
#include <QStackedWidget>

namespace sf {
/// The Review mode's own screen: the report of a game or of a match, or one piece.
class ReviewScreen : public QStackedWidget {
    Q_OBJECT

public:
    ReviewScreen(Session& session, Preferences& preferences, const Commands& commands,
                 CoachService& coach, GameReview& review)
        : m_report(new ReportPage(session, preferences, commands, coach, review)),
          m_lesson(new LessonPage(session, preferences, commands, coach, review)),
          m_match(new MatchPage(preferences, commands, review))
    {
        setAccessibleName(tr("Review"));
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        addWidget(m_report);
        addWidget(m_lesson);
        addWidget(m_match);
    }

    ReportPage* report() const { return m_report; }

    LessonPage* lesson() const { return m_lesson; }

    MatchPage* match() const { return m_match; }

    void turnTo(GameReview::Page page) { setCurrentIndex(static_cast<int>(page)); }

    /// Clicks the page's highlighted button, if it has one.
    void proceed() const
    {
        for (QToolButton* button : currentWidget()->findChildren<QToolButton*>())
            if (button->isVisible() && hasRole(button, Role::Primary))
                return button->click();
    }

protected:
    /// Outside a dialog, Qt's buttons pass Enter on to their parents.
    void keyPressEvent(QKeyEvent* event) override
    {
        auto* button = qobject_cast<QAbstractButton*>(focusWidget());
        if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            button->click();
        else
            QStackedWidget::keyPressEvent(event);
    }

private:
    ReportPage* m_report;
    LessonPage* m_lesson;
    MatchPage* m_match;
};
} // namespace sf
