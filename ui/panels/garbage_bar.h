#pragma once

#include "playfield/playfield.h"

namespace sf {
/// The garbage that waits for a board, row for row. Attacks that can rise are red, and those still
/// on their way are yellow.
class GarbageBar : public QWidget {
    Q_OBJECT

public:
    GarbageBar(const View& view, const Playfield* playfield, QWidget* parent);

    /// Takes its place left of the playfield, in a gap of that width.
    void standBeside(int gap);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Attack {
        int rows;
        bool isDue;
        bool operator==(const Attack&) const = default;
    };

    void present();

    View m_view;
    const Playfield* m_playfield;
    std::vector<Attack> m_attacks;
};
} // namespace sf
