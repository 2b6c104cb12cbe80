#include "coaching/hand_dialog.h"

#include "review/words.h"
#include "theme/number_box.h"
#include "theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace sf {
namespace {
class HandDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HandDialog)

public:
    HandDialog(const Hand& hand, bool guesses, std::optional<HandGuess> guess, QWidget* parent)
        : QDialog(parent)
    {
        setWindowTitle(tr("Your hand"));
        m_technique->addItems({tr("Tapping or rolling"), tr("DAS: holding the direction")});
        m_speed->setRange(Hand::slowestHertz, Hand::fastestHertz);
        m_speed->setSuffix(tr(" Hz"));
        m_speed->setValue(hand.tapHertz);
        m_reaction->setRange(0, Hand::slowestReaction);
        m_reaction->setSuffix(tr(" frames"));
        m_reaction->setValue(hand.reaction);
        m_plain->setChecked(hand.plainMoves);
        m_quickTaps->setChecked(hand.quickTaps);
        m_technique->setCurrentIndex(static_cast<int>(hand.technique));
        const auto enableFields = [this] {
            m_speed->setEnabled(technique() == Technique::Taps);
            m_quickTaps->setEnabled(technique() == Technique::Das && !m_plain->isChecked());
        };
        connect(m_technique, &QComboBox::currentIndexChanged, this, enableFields);
        connect(m_plain, &QCheckBox::toggled, this, enableFields);
        enableFields();
        m_follows->setChecked(guesses);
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
        form->addRow(QString(), m_quickTaps);
        form->addRow(QString(), m_plain);
        if (guess)
            form->addRow(makeOffer(*guess));
        form->addRow(buttons);
    }

    void writeTo(Settings& settings) const
    {
        Hand& hand = settings.hands.usual;
        settings.hands.guesses = m_follows->isChecked();
        // A guess from somebody's console game must not become the player's own hand.
        if (!settings.hands.guesses)
            hand = withGuess(hand, {technique(), m_speed->value()});
        hand.reaction = m_reaction->value();
        hand.plainMoves = m_plain->isChecked();
        hand.quickTaps = m_quickTaps->isChecked();
    }

private:
    Technique technique() const { return static_cast<Technique>(m_technique->currentIndex()); }

    QPushButton* makeOffer(HandGuess guess)
    {
        guess.tapHertz = std::clamp(guess.tapHertz, Hand::slowestHertz, Hand::fastestHertz);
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
    QSpinBox* m_speed = described(new NumberBox, tr("Tap speed"));
    QSpinBox* m_reaction =
        described(new NumberBox, tr("Reaction"),
                  tr("How long it takes you to read the next piece. 18 frames is 300 ms."));
    QCheckBox* m_follows =
        described(new QCheckBox(tr("Guess these from the games")), tr("Guess the hand"),
                  tr("A console game shows its own hand. Otherwise your last five games decide."));
    QCheckBox* m_quickTaps =
        described(new QCheckBox(tr("I can make quick taps")), tr("Quick taps"),
                  tr("A fresh press just after a DAS shift, which gains one more column"));
    QCheckBox* m_plain = described(new QCheckBox(tr("No tucks, spins or quick taps")),
                                   tr("No tucks, spins or quick taps"));
};
} // namespace

void editHand(const Hand& inUse, const Session& session, Preferences& preferences, QWidget* parent)
{
    const Timeline& timeline = session.game().timeline();
    HandDialog dialog(inUse, preferences->hands.guesses,
                      traitsOf(timeline.setup()).dependsOnHand ? guessHand(timeline) : std::nullopt,
                      parent);
    if (dialog.exec() == QDialog::Accepted)
        preferences.change([&](Settings& settings) { dialog.writeTo(settings); });
}
} // namespace sf
