#include "dialogs/console_dialog.h"

#include "review/words.h"
#include "theme/number_box.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace sf {
void editConsoleFacts(Session& session, QWidget* window)
{
    session.transport().stop();
    const ConsoleFacts facts = factsOf(session.game());
    const auto levelBox = [](int value, const QString& name, const QString& tip) {
        auto* box = described(new WholeNumberBox<QSpinBox>, name, tip);
        box->setRange(0, 255);
        box->setValue(value);
        return box;
    };
    auto* region = described(new QComboBox, QObject::tr("Region"));
    region->addItems(
        {QObject::tr("NTSC: 60 frames a second"), QObject::tr("PAL: 50 frames a second")});
    region->setCurrentIndex(static_cast<int>(*facts.region));
    QSpinBox* level = levelBox(*facts.level, QObject::tr("First level"),
                               QObject::tr("The level on which the capture begins"));
    QSpinBox* doubleFrom = levelBox(
        *facts.doubleFrom, QObject::tr("Double speed from"),
        QObject::tr("The level from which pieces fall two rows a frame; 39 in tournaments"));
    doubleFrom->setSpecialValueText(QObject::tr("never"));

    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("About the console"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(makeParagraph(QObject::tr("The score and the coach's advice depend on these.")));
    for (QWidget* field : std::initializer_list<QWidget*>{region, level, doubleFrom})
        form->addRow(field->accessibleName(), field);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        session.correctFacts(
            {static_cast<Region>(region->currentIndex()), level->value(), doubleFrom->value()});
}

void askAboutOpenFacts(Session& session, QWidget* window)
{
    QObject::connect(&session, &Session::replaced, window, [&session, window] {
        const Game& game = session.game();
        QStringList sentences =
            isConsoleGame(game) ? assumptionsAbout(*game.timeline().past()) : QStringList();
        for (QString& sentence : sentences)
            sentence = capitalised(sentence) + u'.';
        session.notices().set({Notices::Topic::ConsoleFacts, sentences.join(u' '),
                               QObject::tr("Say what it was…"),
                               [&session, window] { editConsoleFacts(session, window); }});
    });
}
} // namespace sf
