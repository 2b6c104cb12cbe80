#include "playfield/snapshot.h"

#include "board/board_painter.h"
#include "theme/texts.h"

namespace sf {
QImage snapshotOf(const View& view)
{
    constexpr int cell = 32;
    constexpr int sideWidth = 128;
    constexpr int margin = 14;
    const Theme& theme = view.theme();
    const GameState& state = view.board.state();
    BoardPainter boardPainter;
    boardPainter.setStyle({theme, cell, view.preferences.has(Option::Grid),
                           view.preferences.showsGhostIn(state.setup)});
    const QImage board = boardPainter.render(view.board.picture());
    QImage image(board.width() + sideWidth, std::max(board.height(), 320), QImage::Format_RGB32);
    image.fill(theme.card);
    QPainter painter(&image);
    painter.drawImage(0, 0, board);

    QRect rest(board.width() + margin, margin, sideWidth - 2 * margin, image.height());
    const auto write = [&](const QString& text, int pixels, const QColor& colour) {
        painter.setFont(uiFont(pixels, QFont::DemiBold));
        painter.setPen(colour);
        painter.drawText(rest, text);
        rest.setTop(rest.top() + pixels * 3 / 2);
    };
    const auto addPieces = [&](const QString& title, std::span<const Tetromino> types) {
        if (types.empty() || types.front() == Tetromino::None)
            return;
        write(title, 11, theme.muted);
        for (const Tetromino type :
             types.first(std::ranges::find(types, Tetromino::None) - types.begin())) {
            painter.drawPixmap(rest.left() + 10, rest.top() - 16,
                               piecePixmap({type, state.piece.set}, 20, theme));
            rest.setTop(rest.top() + 52);
        }
    };
    addPieces(QObject::tr("HOLD"), {&state.hold, 1});
    addPieces(QObject::tr("NEXT"),
              std::span(state.next).first(traitsOf(state.setup).shownPreviews));
    for (const auto& [title, count] :
         {std::pair<QString, qint64>(QObject::tr("LEVEL"), state.level),
          {QObject::tr("LINES"), state.lines},
          {QObject::tr("SCORE"), state.score}}) {
        rest.setTop(rest.top() + 8);
        write(title, 11, theme.muted);
        write(formatCount(count), 18, theme.text);
    }
    return image;
}
} // namespace sf
