#pragma once

#include "history_bar/history_slider.h"
#include "input/commands.h"
#include "session/transport.h"

#include <QFrame>

class QToolButton;

namespace sf {
/// The history slider with its transport buttons and the place in the game.
class HistoryBar : public QFrame {
    Q_OBJECT

public:
    HistoryBar(Session& session, Transport& transport, const Preferences& preferences,
               const Commands& commands);

    /// Makes the graph lower, for a low window.
    void setCompact(bool compact)
    {
        m_slider->setMaximumHeight(compact ? m_slider->minimumHeight()
                                           : m_slider->sizeHint().height());
    }

    HistorySlider* slider() const { return m_slider; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeSpeedButton(Transport& transport);
    void refresh();
    void updateIcons();

    const Session& m_session;
    const Preferences& m_preferences;
    const Commands& m_commands;
    HistorySlider* m_slider;
    QLabel* m_place;
};
} // namespace sf
