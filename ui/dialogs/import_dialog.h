#pragma once

#include "storage/imports.h"

#include <QDialog>

namespace sf {
/// Says what came of an import. It is accepted if the user wants to see the library next.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const ImportReport& report, QWidget* parent);

signals:
    void playerWanted(const QList<qint64>& games);
};
} // namespace sf
