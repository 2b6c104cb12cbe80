#include "editor/page_strip.h"

#include "theme/widgets.h"

namespace sf {
Picture pictureOf(const FumenPage& page)
{
    constexpr int skyRows = 3;
    Picture picture{.rows = FumenPage::rows, .skyRows = skyRows};
    for (int index = 0; index < FumenPage::rows * FumenPage::columns; ++index)
        picture.tiles[index].cell = page.cells[index];
    if (page.piece)
        for (const Point cell : page.piece->cells())
            picture.tiles[FumenPage::indexOf(cell)] = {cellOf(page.piece->type), Tile::Look::Solid,
                                                       2};
    return picture;
}

void PageStrip::setPages(Fumen pages, const Theme& theme)
{
    m_painter.setStyle({.theme = theme, .cellPixels = 10, .grid = false});
    if (pages.size() == m_pages.size() && !pages.empty()) {
        m_pages = std::move(pages);
        emit dataChanged(index(0), index(rowCount({}) - 1));
        return;
    }
    beginResetModel();
    m_pages = std::move(pages);
    endResetModel();
}

QVariant PageStrip::data(const QModelIndex& index, int role) const
{
    const FumenPage& page = m_pages[index.row()];
    if (role == Qt::DecorationRole) {
        // Drawn twice the size, for screens that are scaled. The top rows are nearly always empty.
        QPixmap pixmap = QPixmap::fromImage(
            m_painter.render(pictureOf(page)).copy(QRect({0, 30}, 2 * thumbnail)));
        pixmap.setDevicePixelRatio(2);
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        return icon;
    }
    if (role == Qt::ToolTipRole && !page.comment.isEmpty())
        return plainTip(page.comment);
    return role == Qt::DisplayRole ? index.row() + 1 : QVariant();
}
} // namespace sf
