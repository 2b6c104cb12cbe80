#include "lessons/figure_table.h"

#include "theme/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace sf {
FigureTable::FigureTable(const QString& name)
{
    setObjectName("card");
    setAccessibleName(name);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 10, 16, 10);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setAlignment(Qt::AlignTop);
}

void FigureTable::setRows(const QList<QStringList>& rows)
{
    if (std::exchange(m_rows, rows) == rows)
        return;
    qDeleteAll(findChildren<QLabel*>());
    QStringList lines;
    for (int row = 0; row < rows.size(); ++row) {
        lines << rows[row].join(' ');
        for (int column = 0; column < rows[row].size(); ++column) {
            QLabel* label = makeLabel(rows[row][column], row == 0      ? Role::Heading
                                                         : column == 0 ? Role::Muted
                                                                       : Role::Plain);
            static_cast<QGridLayout*>(layout())->addWidget(
                label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            label->show();
        }
    }
    setAccessibleDescription(lines.join('\n'));
}
} // namespace sf
