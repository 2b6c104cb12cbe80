#pragma once

#include "panels/card.h"

namespace sf {
/// The pieces to come, or the one on hold.
class PreviewCard : public Card {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Next, Hold };
    PreviewCard(const View& view, Kind kind, QWidget* parent);
    int designHeight() const override;
    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    struct Content {
        std::array<Tetromino, maxPreviews> pieces{};
        int count = 0;
        ShapeSet set = ShapeSet::Cartridge;
        bool dimmed = false;
        bool operator==(const Content&) const = default;
    };

    Kind m_kind;
    Content m_content;
};
} // namespace sf
