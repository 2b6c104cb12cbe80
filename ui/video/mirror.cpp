#include "video/mirror.h"

#include <QVBoxLayout>

namespace sf {
Mirror::Mirror(const Preferences& preferences, QSize room)
{
    showBoard(Memory({10, 20}));
    m_playfield = new Playfield({m_source, preferences});
    m_playfield->setFixedSize(m_playfield->sizeWithin(room));
    m_playfield->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_playfield, 0, Qt::AlignCenter);
}
} // namespace sf
