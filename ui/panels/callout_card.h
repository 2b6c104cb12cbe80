#pragma once

#include "panels/card.h"

namespace sf {
/// Names what the last piece achieved, with its attack, or else gives the finesse tip. It stands
/// beside the board, so that nothing covers the stack.
class CalloutCard : public Card {
    Q_OBJECT

public:
    CalloutCard(const View& view, QWidget* parent);

    int designHeight() const override { return m_hasPlace ? 104 : 0; }

    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    struct Content {
        QStringList lines;
        QColor colour;
        int attack = 0;
    };

    /// What the content follows from. Making its texts on every frame would cost too much.
    struct Cause {
        std::optional<Feat> feat;
        std::optional<Piece> fumble;
        int slide = 0; ///< How far the lines still have to come in.
        bool operator==(const Cause&) const = default;
    };

    Cause m_cause;
    Content m_content;
    bool m_hasPlace = false;
};
} // namespace sf
