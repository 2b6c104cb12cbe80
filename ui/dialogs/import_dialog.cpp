#include "dialogs/import_dialog.h"

#include "theme/text_box.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace sf {
namespace {
QString countsOf(const ImportReport& report)
{
    if (report.games() == 0 && report.problems.isEmpty() && report.left.isEmpty())
        return ImportDialog::tr("There are no %1 files here.").arg(sourceNames());
    QStringList lines{ImportDialog::tr("Games stored: %L1").arg(report.stored)};
    if (report.known > 0)
        lines << ImportDialog::tr("Already in the library: %L1").arg(report.known);
    if (report.waiting > 0)
        lines << ImportDialog::tr("Kept until the library can take them: %L1").arg(report.waiting);
    if (!report.brokenOff.isEmpty())
        lines
            << ImportDialog::tr("Videos whose reading broke off: %L1").arg(report.brokenOff.size());
    if (!report.left.isEmpty())
        lines
            << ImportDialog::tr("Files left when the import stopped: %L1").arg(report.left.size());
    return lines.join(u'\n');
}
} // namespace

ImportDialog::ImportDialog(const ImportReport& report, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Import games"));
    QLabel* counts = makeParagraph(countsOf(report), Role::Plain);
    counts->setMinimumWidth(480);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(counts);
    if (!report.problems.isEmpty()) {
        auto* problems = described(new TextBox(report.problems.join("\n\n")), tr("Problems"));
        problems->setReadOnly(true);
        layout->addWidget(problems, 1);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    layout->addWidget(buttons);
    if (report.stored + report.known > 0)
        buttons->addButton(tr("Show the library"), QDialogButtonBox::AcceptRole)->setFocus();
    if (!report.unnamed.isEmpty())
        connect(buttons->addButton(tr("Somebody else played these…"), QDialogButtonBox::ActionRole),
                &QPushButton::clicked, this,
                [this, games = report.unnamed] { emit playerWanted(games); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}
} // namespace sf
