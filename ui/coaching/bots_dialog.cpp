#include "coaching/bots_dialog.h"

#include "theme/text_box.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace sf {
void editBots(Preferences& preferences, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Bots"));
    auto* commands = described(new TextBox(preferences->bots.join(u'\n')), QObject::tr("Commands"));
    commands->setPlaceholderText("/opt/bots/cold-clear-2");
    commands->setTabChangesFocus(true);
    auto* opponent = described(new QComboBox, QObject::tr("Opponent in Versus"));
    auto* adviser = described(new QComboBox, QObject::tr("Second opinion"),
                              QObject::tr("Shown in Debug, under the coach's best placements"));
    const auto typed = [commands] {
        QStringList lines = commands->toPlainText().split(u'\n');
        for (QString& line : lines)
            line = line.trimmed().left(Settings::longestPath);
        lines.removeAll(QString());
        return lines.mid(0, Settings::mostBots);
    };
    const auto offer = [&](QComboBox* box, const QString& none, const QString& chosen) {
        box->clear();
        box->addItem(none, QString());
        for (const QString& command : typed())
            box->addItem(command, command);
        box->setCurrentIndex(std::max(box->findData(chosen), 0));
    };
    const auto offerBoth = [&](const QString& toPlay, const QString& toAdvise) {
        offer(opponent, QObject::tr("The coach"), toPlay);
        offer(adviser, QObject::tr("None"), toAdvise);
    };
    offerBoth(preferences->opponentBot, preferences->advisingBot);
    QObject::connect(commands, &QPlainTextEdit::textChanged, &dialog, [&] {
        offerBoth(opponent->currentData().toString(), adviser->currentData().toString());
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(makeParagraph(
        QObject::tr("Any program that speaks the Tetris Bot Protocol can play against you, or give "
                    "a second opinion. Type one command on each line.")));
    form->addRow(commands);
    for (QComboBox* box : {opponent, adviser}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addRow(box->accessibleName(), box);
    }
    form->addRow(buttons);
    dialog.resize(520, 300);
    if (dialog.exec() == QDialog::Accepted)
        preferences.change([&](Settings& settings) {
            settings.bots = typed();
            settings.opponentBot = opponent->currentData().toString();
            settings.advisingBot = adviser->currentData().toString();
        });
}
} // namespace sf
