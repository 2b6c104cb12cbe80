#pragma once

#include "board/board_painter.h"
#include "formats/fumen/fumen_page.h"

#include <QAbstractListModel>

namespace sf {
/// A fumen's pages as thumbnails. Only those in view are ever drawn.
class PageStrip : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnail{50, 100};

    using QAbstractListModel::QAbstractListModel;

    void setPages(Fumen pages, const Theme& theme);

    const Fumen& pages() const { return m_pages; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_pages.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    Fumen m_pages;
    mutable BoardPainter m_painter;
};

/// A page's field and piece, on the rows of a Modern board.
Picture pictureOf(const FumenPage& page);
} // namespace sf
