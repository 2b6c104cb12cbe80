#pragma once

#include "window/parts.h"

#include <QWidget>

class QPushButton;

namespace sf {
/// The way to every common mode, to the last game, the puzzles and games from elsewhere. Each card
/// has a key, and Enter takes the first.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(Parts& parts);

signals:
    void modeChosen(const sf::Setup& setup);
    void puzzlesWanted();
    void fileWanted();
    void consoleWanted();
    /// The player wants to get back to the board.
    void dismissed();

private:
    /// `key` is only shown.
    QPushButton* makeCard(const QString& key, const QString& title, const QString& about,
                          std::optional<Tetromino> icon = {});
    QPushButton* makeCard(Action action, void (HomePage::*wanted)(), const QString& title,
                          const QString& about);
    QPushButton* makeLastGameCard();
    /// Sets the coach to the user's own pace and attack, once the library has told them.
    void matchOpponent(QPushButton* card, const std::shared_ptr<Setup>& setup);

    Parts& m_parts;
};
} // namespace sf
