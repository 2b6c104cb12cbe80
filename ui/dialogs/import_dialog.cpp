#include "dialogs/import_dialog.h"

#include "theme/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace sf {
ImportDialog::ImportDialog(LibraryService& library, const QStringList& paths, QWidget* parent)
    : QDialog(parent), m_status(makeParagraph(tr("Looking for games…"), Role::Plain)),
      m_progress(described(new QProgressBar, tr("Progress"))),
      m_problems(described(new QPlainTextEdit, tr("Problems"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Import games"));
    m_status->setMinimumWidth(480);
    m_progress->setTextVisible(false);
    m_problems->setReadOnly(true);
    m_problems->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(m_problems, 1);
    layout->addWidget(m_buttons);

    auto* importer = new Importer(library, paths, this);
    connect(m_buttons->button(QDialogButtonBox::Cancel), &QPushButton::clicked, importer,
            &Importer::cancel);
    connect(importer, &Importer::progressed, this, [this](int done, int total) {
        m_status->setText(tr("Importing file %L1 of %L2").arg(done + 1).arg(total));
        m_progress->setRange(0, 100 * total);
        m_progress->setValue(100 * done);
    });
    connect(importer, &Importer::readOn, this, [this](int percent) {
        m_progress->setValue(m_progress->value() / 100 * 100 + percent);
    });
    connect(importer, &Importer::finished, this, &ImportDialog::showReport);
}

void ImportDialog::showReport(const ImportReport& report, int filesLeft)
{
    QStringList lines{tr("Games stored: %L1").arg(report.stored)};
    if (report.known > 0)
        lines << tr("Already in the library: %L1").arg(report.known);
    if (filesLeft > 0)
        lines << tr("Files left when the import stopped: %L1").arg(filesLeft);
    else if (report.stored + report.known == 0 && report.problems.isEmpty())
        lines = {tr("There are no %1 files here.").arg(sourceNames())};
    m_status->setText(lines.join(u'\n'));
    m_progress->hide();
    m_problems->setPlainText(report.problems.join("\n\n"));
    m_problems->setHidden(report.problems.isEmpty());
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
    if (report.stored + report.known > 0)
        m_buttons->addButton(tr("Show the library"), QDialogButtonBox::AcceptRole)->setFocus();
    if (!report.unnamed.isEmpty())
        connect(
            m_buttons->addButton(tr("Somebody else played these…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this,
            [this, games = report.unnamed] { emit playerWanted(games); });
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    adjustSize();
}
} // namespace sf
