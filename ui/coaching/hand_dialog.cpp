#include "coaching/hand_dialog.h"

#include "theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace sf {
namespace {
QString techniqueText(Technique technique, int tapHertz)
{
    return technique == Technique::Das ? QObject::tr("DAS")
                                       : QObject::tr("%1 Hz taps").arg(tapHertz);
}

class HandDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HandDialog)

public:
    HandDialog(const Settings& settings, std::optional<HandGuess> guess, QWidget* parent)
        : QDialog(parent)
    {
        const CoachSettings hand = settings.hand();
        setWindowTitle(tr("Your hand"));
        m_technique->addItems({tr("Tapping or rolling"), tr("DAS: holding the direction")});
        m_speed->setRange(CoachSettings::slowestHertz, CoachSettings::fastestHertz);
        m_speed->setSuffix(tr(" Hz"));
        m_speed->setValue(hand.tapHertz);
        m_reaction->setRange(0, CoachSettings::slowestReaction);
        m_reaction->setSuffix(tr(" frames"));
        m_reaction->setValue(hand.reaction);
        m_plain->setChecked(hand.plainMoves);
        connect(m_technique, &QComboBox::currentIndexChanged, m_speed,
                [this] { m_speed->setEnabled(technique() == Technique::Taps); });
        m_technique->setCurrentIndex(static_cast<int>(hand.technique));

        m_follows->setChecked(settings.guessesHand);
        const auto stopFollowing = [this] { m_follows->setChecked(false); };
        connect(m_technique, &QComboBox::currentIndexChanged, this, stopFollowing);
        connect(m_speed, &QSpinBox::valueChanged, this, stopFollowing);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* form = new QFormLayout(this);
        form->setSpacing(10);
        form->addRow(makeLabel(tr("In Classic, the coach advises only what this hand can do."),
                               Role::Muted));
        form->addRow(tr("Technique"), m_technique);
        form->addRow(tr("Tap speed"), m_speed);
        form->addRow(QString(), m_follows);
        form->addRow(tr("Reaction"), m_reaction);
        form->addRow(QString(), m_plain);
        if (guess)
            form->addRow(makeOffer(*guess));
        form->addRow(buttons);
    }

    void writeTo(Settings& settings) const
    {
        settings.technique = technique();
        settings.tapSpeed = m_speed->value();
        settings.reaction = m_reaction->value();
        settings.plainMoves = m_plain->isChecked();
        settings.guessesHand = m_follows->isChecked();
    }

private:
    Technique technique() const { return static_cast<Technique>(m_technique->currentIndex()); }

    QPushButton* makeOffer(HandGuess guess)
    {
        guess.tapHertz =
            std::clamp(guess.tapHertz, CoachSettings::slowestHertz, CoachSettings::fastestHertz);
        auto* offer = new QPushButton(
            tr("Use what this game shows: %1").arg(techniqueText(guess.technique, guess.tapHertz)));
        offer->setAutoDefault(false);
        connect(offer, &QPushButton::clicked, this, [this, guess] {
            m_technique->setCurrentIndex(static_cast<int>(guess.technique));
            if (guess.technique == Technique::Taps)
                m_speed->setValue(guess.tapHertz);
        });
        return offer;
    }

    QComboBox* m_technique = described(new QComboBox, tr("Technique"));
    QSpinBox* m_speed = described(new QSpinBox, tr("Tap speed"));
    QSpinBox* m_reaction =
        described(new QSpinBox, tr("Reaction"),
                  tr("How long it takes you to read the next piece. 18 frames is 300 ms."));
    QCheckBox* m_follows =
        described(new QCheckBox(tr("Guess these from my latest games")), tr("Guess the hand"));
    QCheckBox* m_plain = described(new QCheckBox(tr("No tucks, spins or quick taps")),
                                   tr("No tucks, spins or quick taps"));
};
} // namespace

QString describeHand(const CoachSettings& hand)
{
    return QObject::tr("%1, %2 ms")
        .arg(techniqueText(hand.technique, hand.tapHertz))
        .arg(hand.reaction * 1000 / 60);
}

void editHand(const Session& session, Preferences& preferences, QWidget* parent)
{
    const Timeline& timeline = session.game().timeline();
    HandDialog dialog(*preferences,
                      traitsOf(timeline.setup()).keepsCharge ? guessHand(timeline) : std::nullopt,
                      parent);
    if (dialog.exec() == QDialog::Accepted)
        preferences.change([&](Settings& settings) { dialog.writeTo(settings); });
}
} // namespace sf
