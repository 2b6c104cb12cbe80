#pragma once

#include "settings/preferences.h"
#include "storage/library.h"

#include <QWidget>

namespace sf {
/// A dot for each game's result over time, and a line for the best so far.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    explicit ScoreChart(const Preferences& preferences);

    /// Newest first.
    void setGames(std::vector<LibraryEntry> games)
    {
        m_games = std::move(games);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& m_preferences;
    std::vector<LibraryEntry> m_games;
};
} // namespace sf
