#include "lessons/adjustments_card.h"

#include "theme/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace sf {
AdjustmentsCard::AdjustmentsCard(const Preferences& preferences, CoachService& coach)
    : m_task(coach, this), m_heading(makeLabel({}, Role::Heading))
{
    constexpr int across = 4;
    setObjectName("card");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 10, 10, 8);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_heading, 0, 0, 1, across);
    for (int index = 0; index < tetrominoCount; ++index) {
        m_boards[index] =
            new DiagramView(preferences, DiagramView::Side::Better, DiagramView::Detail::Thumbnail);
        m_boards[index]->setMaximumHeight(124);
        grid->addWidget(m_boards[index], 1 + index / across, index % across);
    }
    grid->setAlignment(Qt::AlignTop);
}

void AdjustmentsCard::setState(const GameState& state)
{
    showBoards({}, false);
    const auto work = [state](const Coach& coach, const Progress& progress) {
        std::array<Diagram, tetrominoCount> diagrams;
        for (GameState other = state; const Tetromino next : tetrominoes) {
            other.next[0] = next;
            const std::optional<Placement> choice =
                coach.advise(other, {.isCancelled = cancellationOf(progress)}).choice();
            diagrams[indexOf(next)] = {state, {choice.value_or(Placement())}, choice ? 1 : 0};
        }
        return diagrams;
    };
    m_task.run(work, [this,
                      real = state.next[0]](const std::array<Diagram, tetrominoCount>& diagrams) {
        const int top = commonTopRow({std::ranges::min(diagrams, {}, &Diagram::topRow)}, 7);
        for (const Tetromino next : tetrominoes) {
            m_boards[indexOf(next)]->setDiagram(diagrams[indexOf(next)], top);
            m_boards[indexOf(next)]->setCaption(
                (next == real ? tr("%1 came") : "%1").arg(letterOf(next)));
        }
        const bool differ = std::ranges::count(diagrams, diagrams.front()) < tetrominoCount;
        showBoards(differ ? tr("HAD THE NEXT PIECE BEEN") : tr("THE SAME PLACE FOR ANY NEXT PIECE"),
                   differ);
    });
}

void AdjustmentsCard::showBoards(const QString& heading, bool areShown)
{
    m_heading->setText(heading);
    for (DiagramView* board : m_boards)
        board->setVisible(areShown);
    setSizePolicy(QSizePolicy::Preferred, areShown ? QSizePolicy::Preferred : QSizePolicy::Fixed);
}
} // namespace sf
