#pragma once

#include "coaching/game_review.h"
#include "input/commands.h"
#include "settings/preferences.h"

#include <QFrame>

class QComboBox;
class QTreeWidget;

namespace sf {
/// The reviewed game's mistakes, by time or by cost.
class MistakeList : public QFrame {
    Q_OBJECT

public:
    MistakeList(const Preferences& preferences, GameReview& review);

    /// Selects the one that is on show.
    void follow();

private:
    void list();

    const Preferences& m_preferences;
    GameReview& m_review;
    QComboBox* m_order;
    QTreeWidget* m_list;
};
} // namespace sf
