#include "debugger/delay_table.h"

#include "board/board_painter.h"
#include "theme/widgets.h"

#include <QGridLayout>

namespace sf {
namespace {
constexpr int delaysShown = 10;
}

DelayTable::DelayTable(Session& session) : m_session(session)
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(makeLabel(tr("Dealt if this piece locks so many frames later"), Role::Muted),
                      0, 0, 1, delaysShown);
    for (int frames = 0; frames < delaysShown; ++frames) {
        QToolButton* button = makeButton(
            tr("Delay by %1").arg(frames),
            frames == 1 ? tr("Holds Left, Right and Down for a frame, which stalls the cartridge")
                        : tr("Pauses the game for that long"));
        button->setObjectName("brush");
        button->setText(QString::number(frames));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({22, 16});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, frames] {
            if (const auto found = std::ranges::find(m_delays, frames, &LockDelay::frames);
                found != m_delays.end() && frames > 0)
                m_session.edit([delay = *found](Game& game) { delayLock(game, delay); });
        });
        layout->addWidget(button, 1, frames);
        m_buttons << button;
    }
}

void DelayTable::refresh(const Theme& theme)
{
    const GameEngine& engine = m_session.engine();
    if (engine.status() != GameEngine::Status::Stopped)
        return setEnabled(false);
    setEnabled(true);
    m_delays = lockDelaysAt(engine.timeline(), engine.state().frame, delaysShown - 1);
    setHidden(m_delays.empty());
    for (int frames = 0; frames < delaysShown; ++frames) {
        const auto found = std::ranges::find(m_delays, frames, &LockDelay::frames);
        const bool exists = found != m_delays.end();
        m_buttons[frames]->setEnabled(exists);
        m_buttons[frames]->setIcon(
            exists ? piecePixmap({found->dealt}, 12, theme).copy(0, 8, 48, 32) : QPixmap());
        m_buttons[frames]->setAccessibleDescription(exists ? QString(letterOf(found->dealt))
                                                           : QString());
    }
}
} // namespace sf
