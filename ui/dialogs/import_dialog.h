#pragma once

#include "session/importer.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace sf {
/// Imports files and folders, and shows first the progress and then what came of it. It is
/// accepted if the user wants to see the library next.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(LibraryService& library, const QStringList& paths, QWidget* parent);

signals:
    void playerWanted(const QList<qint64>& games);

private:
    void showReport(const ImportReport& report, int filesLeft);

    QLabel* m_status;
    QProgressBar* m_progress;
    QPlainTextEdit* m_problems;
    QDialogButtonBox* m_buttons;
};
} // namespace sf
