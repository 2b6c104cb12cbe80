#pragma once

#include "insights/portrait.h"
#include "lessons/diagram_view.h"
#include "qt/library_service.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

namespace sf {
/// The one thing to work on, with its real positions and the way to practise it. The other
/// weaknesses are a click or a key away.
class HabitCard : public QFrame {
    Q_OBJECT

public:
    HabitCard(LibraryService& library, const Preferences& preferences);
    void setPortrait(const Portrait& portrait);

signals:
    void practiceWanted(const QString& mode, const sf::Weakness& weakness);
    void todaysPracticeWanted();
    void exampleWanted(qint64 game, sf::Frame frame);

private:
    struct Thumbnail {
        DiagramView* board;
        QLabel* caption;
    };

    QLayout* makeThumbnails();
    void choose(std::size_t index);
    void showExamples(const std::vector<Example>& examples);

    const Insight* chosen() const
    {
        return m_chosen < m_weaknesses.size() ? &m_weaknesses[m_chosen] : nullptr;
    }

    LibraryService& m_library;
    const Preferences& m_preferences;
    QString m_mode;
    QString m_whyNone;
    std::vector<Insight> m_weaknesses;
    std::size_t m_chosen = 0;
    QLabel* m_heading;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_progress;
    QLabel* m_strength;
    QToolButton* m_practise;
    QToolButton* m_seeAll;
    QMenu* m_examples;
    std::array<QToolButton*, 3> m_others{};
    std::array<Thumbnail, 3> m_thumbnails{};
};
} // namespace sf
