#pragma once

#include "session/session.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// A card for each reading that takes long, with its progress and Stop. The cards float in a corner
/// of their parent, so that the board never moves, and keep out of sight during play.
class ReadingCards : public QWidget {
    Q_OBJECT

public:
    ReadingCards(Session& session, const Preferences& preferences, QWidget* parent);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCard(Reading* reading);
    void place();

    const GameEngine& m_engine;
    const Preferences& m_preferences;
    int m_cards = 0;
};
} // namespace sf
