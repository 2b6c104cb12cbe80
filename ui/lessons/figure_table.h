#pragma once

#include <QFrame>

namespace sf {
/// A card with a small table of texts. The first row and the first column are headings.
class FigureTable : public QFrame {
    Q_OBJECT

public:
    explicit FigureTable(const QString& name);
    void setRows(const QList<QStringList>& rows);

private:
    QList<QStringList> m_rows;
};
} // namespace sf
