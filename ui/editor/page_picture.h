#pragma once

#include "board/board_painter.h"
#include "formats/fumen/fumen_page.h"
#include "settings/preferences.h"

namespace sf {
/// Draws the pages of one fumen, all at one size: the rows that any page uses, the hold and the
/// queue if any page has a quiz, and the comment.
class PagePictures {
public:
    /// The pages must outlive this.
    PagePictures(const Fumen& pages, const Preferences& preferences);

    QImage draw(std::size_t index);

private:
    void drawQuiz(QPainter& painter, const Quiz& quiz) const;

    const Fumen& m_pages;
    BoardPainter m_painter;
    int m_rows = 4;
    int m_quizHeight = 0;
    int m_commentHeight = 0;
};
} // namespace sf
