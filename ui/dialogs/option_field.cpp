#include "dialogs/option_field.h"

#include "rules/rules.h"
#include "theme/number_box.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>

namespace sf {
namespace {
QWidget* makeNumberField(const SetupOption& option, Setup& setup,
                         const std::function<void(int)>& write)
{
    const int value = option.value.read(setup);
    const Scale scale{option.perUnit, option.countsFrames ? traitsOf(setup).frameRate : 0};
    NumberBox* box =
        option.countsFrames || option.perUnit > 1 ? new ScaledNumberBox(scale) : new NumberBox;
    box->setRange(option.low, option.high);
    box->setSpecialValueText(translatedRuleText(option.lowestLabel));
    box->setSuffix(translatedRuleText(option.suffix));
    box->setSingleStep(option.step);
    box->setValue(value);
    option.value.write(setup, box->value()); // The value may have been out of range.
    QObject::connect(box, &QSpinBox::valueChanged, box, write);

    return box;
}
} // namespace

QWidget* makeOptionField(const SetupOption& option, Setup& setup,
                         const std::function<void()>& changed)
{
    const auto write = [&setup, changed, access = option.value](int chosen) {
        access.write(setup, chosen);
        changed();
    };
    const QString name = translatedRuleText(option.label);
    QWidget* field = nullptr;
    if (option.kind == SetupOption::Kind::Switch) {
        auto* box = new QCheckBox(name);
        box->setChecked(option.value.read(setup) != 0);
        QObject::connect(box, &QCheckBox::toggled, box, write);
        field = box;
    } else if (option.kind == SetupOption::Kind::Choice) {
        auto* box = new QComboBox;
        for (const SetupOption::Choice& choice : option.choices)
            box->addItem(translatedRuleText(choice.label));
        box->setCurrentIndex(option.value.read(setup));
        QObject::connect(box, &QComboBox::currentIndexChanged, box, write);
        field = box;
    } else {
        field = makeNumberField(option, setup, write);
    }
    return described(field, name, translatedRuleText(option.tip));
}
} // namespace sf
