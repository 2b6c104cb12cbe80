#pragma once

#include "playfield/playfield.h"
#include "qt/game_engine.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace sf {
/// Sets how Modern's keys move a piece, beside a board on which to try it.
class HandlingDialog : public QDialog {
    Q_OBJECT

public:
    /// `replay` is the set-up of the open game, if that is a replay with a handling to offer.
    HandlingDialog(const Preferences& preferences, const std::optional<Setup>& replay,
                   QWidget* parent);
    ~HandlingDialog() override;

    Setup appliedTo(Setup setup) const;

    GameEngine& engine() { return m_engine; }

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void buildRows();
    void restart();

    const Preferences& m_preferences;
    Setup m_setup;
    GameEngine m_engine;
    HistoryBoard m_board;
    Playfield* m_playfield;
    QLabel* m_invitation;
    QFormLayout* m_form;
    Buttons m_held;
};
} // namespace sf
