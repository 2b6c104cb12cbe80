#include "editor/page_picture.h"

#include "editor/page_strip.h"
#include "formats/position/board_text.h"

namespace sf {
namespace {
constexpr int cellPixels = 32;
constexpr int pageWidth = FumenPage::columns * cellPixels;
constexpr int textMargin = 8;
constexpr int commentFlags = Qt::AlignHCenter | Qt::TextWordWrap;

QFont commentFont()
{
    return uiFont(15);
}
} // namespace

PagePictures::PagePictures(const Fumen& pages, const Preferences& preferences) : m_pages(pages)
{
    m_painter.setStyle({preferences.theme(), cellPixels, preferences.has(Option::Grid)});
    const QFontMetrics metrics(commentFont());
    const QRect room(0, 0, pageWidth - 2 * textMargin, 6 * metrics.lineSpacing());
    for (const FumenPage& page : pages) {
        const Picture picture = pictureOf(page);
        const auto* top =
            std::ranges::find_if(picture.tiles, [](Tile tile) { return tile.cell != emptyCell; });
        const auto topRow = static_cast<int>(top - picture.tiles.begin()) / FumenPage::columns;
        m_rows = std::clamp(FumenPage::rows - topRow + 1, m_rows, FumenPage::rows);
        if (Quiz::parse(page.comment))
            m_quizHeight = 44;
        if (const QString note = page.note(); !note.isEmpty())
            m_commentHeight = std::max(
                m_commentHeight,
                std::min(metrics.boundingRect(room, commentFlags, note).height(), room.height()) +
                    2 * textMargin);
    }
}

QImage PagePictures::draw(std::size_t index)
{
    const FumenPage& page = m_pages[index];
    const Theme& theme = m_painter.style().theme;
    const int boardHeight = m_rows * cellPixels;
    QImage image(pageWidth, m_quizHeight + boardHeight + m_commentHeight, QImage::Format_RGB32);
    image.fill(theme.card);
    QPainter painter(&image);
    painter.drawImage(0, m_quizHeight, m_painter.render(pictureOf(page)), 0,
                      (FumenPage::rows - m_rows) * cellPixels);
    if (const std::optional<Quiz> quiz = Quiz::parse(page.comment))
        drawQuiz(painter, *quiz);
    painter.setFont(commentFont());
    painter.setPen(theme.text);
    painter.drawText(image.rect().adjusted(textMargin, m_quizHeight + boardHeight + textMargin,
                                           -textMargin, -textMargin),
                     commentFlags, page.note());
    return image;
}

void PagePictures::drawQuiz(QPainter& painter, const Quiz& quiz) const
{
    constexpr int pitch = 40;
    const Theme& theme = m_painter.style().theme;
    const auto drawPieces = [&](int left, const QString& title, const QString& letters) {
        painter.setFont(uiFont(10, QFont::DemiBold));
        painter.setPen(theme.muted);
        painter.drawText(left + 2, 13, title);
        for (const Tetromino type : parseQueue(letters))
            painter.drawPixmap(std::exchange(left, left + pitch), 11,
                               piecePixmap({type, ShapeSet::Srs}, 9, theme));
    };
    drawPieces(textMargin, QObject::tr("HOLD"), quiz.hold);
    drawPieces(pageWidth - 6 * pitch - textMargin / 2, QObject::tr("PIECES"),
               (quiz.current + quiz.queue).left(6));
}
} // namespace sf
