#include "library/player_dialogs.h"

#include "theme/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace sf {
namespace {
/// A dialog with a sentence, a box for a name, and room for more rows.
class NameDialog : public QDialog {
public:
    NameDialog(const QString& title, const QString& about, const QString& label, QWidget* parent)
        : QDialog(parent), m_form(new QFormLayout), m_name(described(new QComboBox, label))
    {
        setWindowTitle(title);
        m_name->setEditable(true);
        m_form->setSpacing(10);
        m_form->addRow(label, m_name);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(12);
        layout->addWidget(makeParagraph(about));
        layout->addLayout(m_form);
        layout->addWidget(buttons);
        setMinimumWidth(440);
    }

    QFormLayout* form() const { return m_form; }

    QComboBox* name() const { return m_name; }

private:
    QFormLayout* m_form;
    QComboBox* m_name;
};
} // namespace

void askWhoYouAre(LibraryService& library, Preferences& preferences, QWidget* parent, AskFor what)
{
    NameDialog dialog(
        QObject::tr("Who you are"),
        what == AskFor::Names
            ? QObject::tr("Progress and puzzles come from your own games only.")
            : QObject::tr("Progress and puzzles come from your own games only, and the "
                          "coach advises only what your hands can do."),
        QObject::tr("Your name in replays"), parent);
    dialog.name()->lineEdit()->setPlaceholderText(QObject::tr("Put commas between several"));
    auto* technique = described(new QComboBox, QObject::tr("How you play Classic"));
    technique->addItems({QObject::tr("Tapping or rolling"),
                         QObject::tr("DAS: holding the direction"),
                         QObject::tr("Tell from my games")});
    const int guessed = technique->count() - 1;
    technique->setCurrentIndex(preferences->hands.guesses
                                   ? guessed
                                   : static_cast<int>(preferences->hands.usual.technique));
    dialog.form()->addRow(technique->accessibleName(), technique);
    dialog.form()->setRowVisible(technique, what == AskFor::NamesAndHand);
    library.ask(
        [](Library& games) {
            return std::pair(games.players().allNames(), games.players().ownNames());
        },
        &dialog,
        [&](const std::pair<QStringList, QStringList>& names) {
            dialog.name()->addItems(names.first);
            dialog.name()->setCurrentText(names.second.join(", "));
        });
    library.finish();
    if (dialog.exec() != QDialog::Accepted)
        return;
    library.run([names = dialog.name()->currentText().split(u',')](Library& games) {
        games.players().setOwnNames(names);
    });
    preferences.change([&](Settings& settings) {
        settings.askedWhoYouAre = true;
        settings.hands.guesses = technique->currentIndex() == guessed;
        if (!settings.hands.guesses)
            settings.hands.usual.technique = static_cast<Technique>(technique->currentIndex());
    });
}

void askWhoPlayed(LibraryService& library, const QList<qint64>& games, QWidget* parent)
{
    NameDialog dialog(
        games.size() == 1 ? QObject::tr("Whose game is this?")
                          : QObject::tr("Whose games are these?"),
        QObject::tr("Other players' games stay out of your progress and your puzzles."),
        QObject::tr("Player"), parent);
    const QString you = QObject::tr("You");
    dialog.name()->addItem(you);
    library.ask(
        [first = games.value(0)](Library& stored) {
            return std::pair(stored.players().allNames(),
                             stored.entryOf(first).value_or(LibraryEntry()).player);
        },
        &dialog,
        [&](const std::pair<QStringList, QString>& names) {
            dialog.name()->addItems(names.first);
            dialog.name()->setCurrentText(names.second.isEmpty() ? you : names.second);
            dialog.name()->lineEdit()->selectAll();
        });
    library.finish();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString typed = dialog.name()->currentText().trimmed();
    library.run([games, name = typed.compare(you, Qt::CaseInsensitive) == 0 ? QString() : typed](
                    Library& stored) { stored.players().setPlayerOf(games, name); });
}
} // namespace sf
