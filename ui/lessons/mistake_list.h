#pragma once

#include "coaching/game_review.h"
#include "input/commands.h"
#include "settings/preferences.h"

#include <QFrame>

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace sf {
/// The reviewed game's episodes. By cost, all but the few that mattered are folded away under their
/// heads.
class MistakeList : public QFrame {
    Q_OBJECT

public:
    MistakeList(const Preferences& preferences, GameReview& review);

    /// Selects the one that is on show.
    void follow();

private:
    void list();
    void add(const Episode& episode, QTreeWidgetItem* parent);

    const Preferences& m_preferences;
    GameReview& m_review;
    QComboBox* m_order;
    QTreeWidget* m_list;
    std::vector<Episode> m_episodes;
};
} // namespace sf
