#pragma once

#include "settings/preferences.h"

#include <QWidget>

class QPushButton;

namespace sf {
/// The first start's few large choices. Enter takes the first.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    enum class Choice : std::uint8_t { JustPlay, Classic, Puzzles };

    explicit WelcomePage(const Preferences& preferences);

signals:
    void chosen(sf::WelcomePage::Choice choice);

private:
    QPushButton* makeChoice(Choice choice, Tetromino icon, const QString& title,
                            const QString& about, const QStringList& keys = {});

    const Preferences& m_preferences;
};
} // namespace sf
