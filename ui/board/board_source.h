#pragma once

#include "coach/line.h"
#include "history/history.h"
#include "rules/picture.h"
#include "training/drill_score.h"

#include <QObject>

#include <vector>

namespace sf {
inline std::vector<Point> cellsOf(Piece piece)
{
    const Shape cells = piece.cells();
    return {cells.begin(), cells.end()};
}

/// All that a view needs to show one board. Points are the memory's.
class BoardSource : public QObject {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t { Still, Playing, Drafting };
    /// Each user of outlines has a layer, so that none clears another's.
    enum class Layer : std::uint8_t { Difference, Mistake, Hint, Pointer, Goal };
    static constexpr int layerCount = 5;

    const GameState& state() const { return m_state; }

    const Picture& picture() const { return m_picture; }

    Activity activity() const { return m_activity; }

    const std::vector<Point>& outline(Layer layer) const
    {
        return m_outlines[static_cast<int>(layer)];
    }

    /// A piece that a click would stamp.
    const std::optional<Piece>& stamp() const { return m_stamp; }

    /// Pieces that are shown with their numbers, from `firstNumber`.
    struct Plan {
        std::vector<PlannedPiece> pieces;
        int firstNumber = 1;
        bool operator==(const Plan&) const = default;
    };

    const Plan& plan() const { return m_plan; }

    /// The seconds at which the player's best run of this race ended each quarter.
    using Splits = std::array<double, 4>;

    const std::optional<Splits>& bestSplits() const { return m_bestSplits; }

    DrillScore drillScore() const { return m_drillScore; }

    void setBestSplits(const std::optional<Splits>& splits);
    void setPlan(const Plan& plan);
    void setOutline(Layer layer, const std::vector<Point>& cells);
    void setStamp(const std::optional<Piece>& piece);

signals:
    /// Another state is on show.
    void tick();
    /// The picture, or the stamp, has changed.
    void boardChanged();
    /// These cells have gained or lost an outline, or a planned piece.
    void outlineChanged(const std::vector<sf::Point>& cells);

protected:
    void setDrillScore(DrillScore score) { m_drillScore = score; }

    void showState(const GameState& state, Activity activity);
    void showPicture(const Picture& picture);

private:
    GameState m_state;
    Picture m_picture;
    Activity m_activity = Activity::Still;
    std::array<std::vector<Point>, layerCount> m_outlines;
    std::optional<Piece> m_stamp;
    Plan m_plan;
    std::optional<Splits> m_bestSplits;
    DrillScore m_drillScore;
};

/// Of a race, as far as it has come. Quarters that have not ended are 0.
BoardSource::Splits splitsOf(const GameState& state);

/// Shows any frame of any history.
class HistoryBoard : public BoardSource {
    Q_OBJECT

public:
    void show(const History& history, Frame frame) { show(history.at(frame)); }

    void show(const GameState& state);
};
} // namespace sf
