#include "report/reason_sentences.h"

#include "coach/advisor.h"
#include "coach/modern/modern_reasons.h"
#include "coach/review/board_facts.h"
#include "report/diagram.h"
#include "report/words.h"
#include "rules/modern/garbage.h"

#include <QCoreApplication>

namespace sf {
namespace {
class ReasonWriter {
    Q_DECLARE_TR_FUNCTIONS(ReasonWriter)

public:
    ReasonWriter(const GameState& state, const Verdict& verdict, const Hand& hand)
        : m_state(state), m_verdict(verdict),
          m_gaps(Coach({hand}).advisorFor(state.setup)->tapGaps(state.setup)),
          m_before(state, std::nullopt), m_played(state, verdict.played.piece),
          m_best(state, verdict.best.piece), m_piece(letterOf(verdict.played.piece.type))
    {}

    QString sentence() const
    {
        for (const auto write :
             {&ReasonWriter::aboutClears, &ReasonWriter::aboutHoles, &ReasonWriter::aboutShape,
              &ReasonWriter::aboutPieces, &ReasonWriter::aboutLines, &ReasonWriter::aboutTheFight})
            if (QString text = (this->*write)(); !text.isEmpty())
                return text;
        return tr("The %1 %2.").arg(m_piece, mistakeText(phraseFor(m_verdict.reason)));
    }

private:
    using enum Reason;

    /// The columns, from 1, for which `holds(x)`.
    QString columnsWhere(auto holds) const
    {
        QStringList numbers;
        for (int x = 0; x < m_state.memory.columns(); ++x)
            if (holds(x))
                numbers << QString::number(x + 1);
        return (numbers.size() == 1 ? tr("column %1") : tr("columns %1"))
            .arg(joinedWithAnd(numbers));
    }

    /// The column in which the played board has the deepest gap that the better one lacks.
    int newGap() const
    {
        int found = 0;
        const auto rank = [this](int x) {
            return std::tuple(m_played.depthOf(x) > std::max(m_best.depthOf(x), 1),
                              m_played.well() != x, m_played.depthOf(x));
        };
        for (int x = 1; x < m_state.memory.columns(); ++x)
            found = rank(x) > rank(found) ? x : found;
        return found;
    }

    QString aboutClears() const
    {
        const int well = m_before.well().value_or(0) + 1;
        switch (m_verdict.reason) {
        case ToppedOut:
        case BlockedSpawn:
            return tr("The %1 blocked the place where the next piece spawns.").arg(m_piece);
        case MissedTetris:
            return tr("An I in %1 would have scored a tetris.")
                .arg(columnsText(m_verdict.best.piece));
        case CoveredWell:
            return (m_before.isReadyForTetris(m_gaps.longest)
                        ? tr("The %1 covered the well in column %2, which was ready for a tetris.")
                        : tr("The %1 covered the well in column %2."))
                .arg(m_piece)
                .arg(well);
        case BlockedWell:
            return tr("The %1 went into the well in column %2 without clearing a line.")
                .arg(m_piece)
                .arg(well);
        case Burned:
            return (m_best.cleared() == 0
                        ? tr("The %1 burned %2, and the better place burns none.")
                        : tr("The %1 burned %2, which is more than the better place does."))
                .arg(m_piece, linesText(m_played.cleared()));
        case DidNotClear:
            return (m_best.linesToBurn() < m_played.linesToBurn()
                        ? tr("The better place clears %1, which digs towards the holes.")
                        : tr("The better place clears %1 to bring the stack down."))
                .arg(linesText(m_best.cleared()));
        case NotReady:
            return tr("The better place is ready for a tetris, and yours is not yet.");
        case SpoiledReadiness:
            return tr("The stack was ready for a tetris, and after the %1 it is not.").arg(m_piece);
        case FartherFromTetris:
            return tr("Cells still to fill before a tetris: %1 after your %2, and %3 after the "
                      "better one.")
                .arg(*m_played.cellsToTetris())
                .arg(m_piece)
                .arg(*m_best.cellsToTetris());
        default:
            return {};
        }
    }

    QString aboutHoles() const
    {

        switch (m_verdict.reason) {
        case MadeHole: {
            const int made = m_played.holes() - m_before.holes();
            return tr("The %1 made %2 in %3.")
                .arg(m_piece, made == 1 ? tr("a hole") : tr("%1 holes").arg(made),
                     columnsWhere(
                         [this](int x) { return m_played.holesIn(x) > m_before.holesIn(x); }));
        }
        case BuriedHole:
            return tr("The better place gets rid of a hole in %1, and yours leaves it.")
                .arg(columnsWhere([&](int x) { return m_best.holesIn(x) < m_before.holesIn(x); }));
        case StackedOnHole:
            return tr("The %1 went on top of the hole in %2.")
                .arg(m_piece, columnsWhere([this](int x) {
                         return m_before.hasHoleIn(x) &&
                                std::ranges::count(m_verdict.played.piece.cells(), x, &Point::x) >
                                    0;
                     }));
        case DeeperHole:
            return tr("After your %1 it takes %2 to uncover the holes, and after the better one "
                      "%3.")
                .arg(m_piece, linesText(m_played.linesToBurn()), linesText(m_best.linesToBurn()));
        case MissedTuck:
            return tr("The %1 could have been tucked under the overhang, into %2.")
                .arg(m_piece, columnsText(m_verdict.best.piece));
        case MissedSpin:
            return tr("The %1 could have been spun into %2.")
                .arg(m_piece, columnsText(m_verdict.best.piece));
        default:
            return {};
        }
    }

    QString aboutShape() const
    {
        const int gap = newGap();
        const BoardFacts::Step step = m_played.steepestStep();
        switch (m_verdict.reason) {
        case CutOffLeft:
            return tr("After the %1, an I can no longer get over to the left wall.").arg(m_piece);
        case CutOffRight:
            return tr("After the %1, an I can no longer get over to the right wall.").arg(m_piece);
        case NeedsLongPiece:
            return tr("The %1 left a gap %2 rows deep in column %3, which needs an I of its own.")
                .arg(m_piece)
                .arg(m_played.depthOf(gap))
                .arg(gap + 1);
        case DeepenedGap:
            return tr("The %1 left a narrow gap %2 rows deep in column %3.")
                .arg(m_piece)
                .arg(m_played.depthOf(gap))
                .arg(gap + 1);
        case TooHigh:
            return tr("The %1 raised the stack to %2 rows, and the better place leaves it at %3.")
                .arg(m_piece)
                .arg(m_played.height())
                .arg(m_best.height());
        case MadeCliff:
            return tr("The %1 left a step of %2 rows between columns %3 and %4.")
                .arg(m_piece)
                .arg(step.rows)
                .arg(step.x + 1)
                .arg(step.x + 2);
        case HighCentre:
            return tr("The %1 built the centre, which every piece has to pass, up to %2 rows "
                      "instead of %3.")
                .arg(m_piece)
                .arg(m_played.centreHeight())
                .arg(m_best.centreHeight());
        case LowLeft:
            return tr("Column 1 is the hardest to reach, and you left it %1 rows below the centre. "
                      "The better place builds it up.")
                .arg(m_played.centreHeight() - m_played.heightOf(0));
        case Rougher:
            return tr("The steps between the columns add up to %1 rows, and to %2 after the better "
                      "place.")
                .arg(m_played.roughness(m_state.memory.rows()))
                .arg(m_best.roughness(m_state.memory.rows()));
        default:
            return {};
        }
    }

    QString aboutPieces() const
    {
        if (m_verdict.reason == WastedT)
            return tr("The T went down without a spin. The better move leads to a T-spin.");
        if (m_verdict.reason == WastedI)
            return tr("The I was used up without a tetris. The better move leads to one.");
        if (m_verdict.reason == DelayedTetris)
            return tr("With the pieces in view, the better move leads to a tetris that your %1 "
                      "does not.")
                .arg(m_piece);
        if (m_verdict.reason == NoPlaceForNext)
            return tr("The %1 left no clean place for the %2 in the next box.")
                .arg(m_piece)
                .arg(letterOf(m_state.next[0]));
        if (m_verdict.reason == FewerPlaces) {
            const Tetromino type =
                pieceWithFewerPlaces(m_state, m_gaps, m_verdict.played.piece, m_verdict.best.piece)
                    .value_or(Tetromino::T);
            return tr("Places without a hole for any %1 that comes: %2 after your %3, and %4 after "
                      "the better "
                      "one.")
                .arg(letterOf(type))
                .arg(m_played.cleanPlacesFor(type, m_gaps.shortest))
                .arg(m_piece)
                .arg(m_best.cleanPlacesFor(type, m_gaps.longest));
        }
        if (m_verdict.reason != FitsFewerPieces)
            return {};
        QStringList letters;
        for (const Tetromino type : tetrominoes)
            if (!m_played.takesCleanly(type, m_gaps.shortest) &&
                m_best.takesCleanly(type, m_gaps.longest))
                letters << QString(letterOf(type));
        return (letters.size() == 1
                    ? tr("After your %1, any %2 that comes has no place without a hole.")
                    : tr("After your %1, %2 have no place without a hole."))
            .arg(m_piece, joinedWithAnd(letters));
    }

    QString aboutLines() const
    {
        const std::optional<std::size_t> index = pieceThatShows(
            m_verdict.reason, m_state.memory, playedWay(m_verdict), bestWay(m_verdict));
        if (!index)
            return {};
        const bool isGain = m_verdict.reason == LaterTetris;
        return (isGain ? tr("It shows at piece %1 of the line: after the better place, that %2 "
                            "scores a tetris.")
                : m_verdict.reason == LaterHole
                    ? tr("It shows at piece %1 of the line: after your move, that %2 makes a hole.")
                    : tr("It shows at piece %1 of the line: after your move, that %2 has to burn."))
            .arg(*index + 2)
            .arg(letterOf(
                (isGain ? m_verdict.afterBest : m_verdict.afterPlayed).line[*index].piece.type));
    }

    QString aboutTheFight() const
    {
        if (m_verdict.reason < MissedCancel)
            return {};
        const modern::Sequel played(m_state, playedWay(m_verdict));
        const modern::Sequel best(m_state, bestWay(m_verdict));
        switch (m_verdict.reason) {
        case MissedCancel:
            return tr("Garbage was waiting: %1. The better move cancels %2 of it, and yours %3.")
                .arg(linesText(garbage::total(m_state.garbage)))
                .arg(best.cancelled)
                .arg(played.cancelled);
        case LetGarbageIn:
            return tr("The %1 let %2 of garbage rise. The better move clears, which holds them "
                      "back.")
                .arg(m_piece, linesText(played.after.risen));
        case SlowerDownstack:
            return tr("With the pieces in view, your move gets the stack to %1 rows, and the "
                      "better one to %2.")
                .arg(played.finalHeight)
                .arg(best.finalHeight);
        default:
            return tr("With the pieces in view, your move leads to an attack of %1, and the better "
                      "one to %2.")
                .arg(played.attack)
                .arg(best.attack);
        }
    }

    const GameState& m_state;
    const Verdict& m_verdict;
    TapGaps m_gaps;
    BoardFacts m_before;
    BoardFacts m_played;
    BoardFacts m_best;
    QString m_piece;
};
} // namespace

QString reasonSentence(const GameState& state, const Verdict& verdict, const Hand& hand)
{
    return ReasonWriter(state, verdict, hand).sentence();
}
} // namespace sf
