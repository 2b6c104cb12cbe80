#pragma once

#include "core/position.h"
#include "playfield/playfield.h"

namespace sf {
/// A board as it is being read from a video.
class Mirror : public QWidget {
    Q_OBJECT

public:
    Mirror(const Preferences& preferences, QSize room);

    ~Mirror() override { delete m_playfield; } // It refers to the source.

    void showBoard(const Memory& board) { m_source.show(board); }

private:
    struct Source : BoardSource {
        void show(const Memory& board) { showPicture(pictureOf(board)); }
    };

    Source m_source;
    Playfield* m_playfield = nullptr;
};
} // namespace sf
