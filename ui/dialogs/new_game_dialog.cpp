#include "dialogs/new_game_dialog.h"

#include "dialogs/option_field.h"
#include "formats/setup_json.h"
#include "rules/options.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sf {
namespace {
// The grid's rows. Those that are left empty take no room.
constexpr int firstOptionRow = 2;
constexpr int seedRow = 20;
constexpr int practiceRow = 21;
constexpr int problemRow = 40;
} // namespace

NewGameDialog::NewGameDialog(const Setup& setup, const QString& seed, QWidget* parent)
    : QDialog(parent), m_setup(setup), m_form(new QGridLayout(this)),
      m_rules(described(new QComboBox, tr("Rules"))), m_about(makeParagraph()),
      m_seed(described(new QLineEdit(seed), tr("Seed"), tr("The same seed gives the same pieces"))),
      m_problem(makeParagraph({}, Role::Problem))
{
    setWindowTitle(tr("New game"));
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->setContentsMargins(20, 18, 20, 16);
    m_form->setHorizontalSpacing(18);
    m_about->setFixedSize(300, 38);
    m_about->setAlignment(Qt::AlignTop);
    m_seed->setMaxLength(18);
    for (const Rules rules : allRules())
        m_rules->addItem(nameOf(rules), static_cast<int>(rules));
    m_rules->setCurrentIndex(m_rules->findData(static_cast<int>(setup.rules)));
    QLabel* heading = makeLabel(tr("PRACTICE  ·  stays off the high scores"), Role::Heading);
    heading->setContentsMargins(0, 10, 0, 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);

    m_form->addWidget(makeLabel(tr("Rules")), 0, 0);
    m_form->addWidget(m_rules, 0, 1);
    m_form->addWidget(m_about, 1, 1);
    m_form->addWidget(makeLabel(tr("Seed")), seedRow, 0);
    m_form->addWidget(m_seed, seedRow, 1);
    m_form->addWidget(heading, practiceRow, 0, 1, 2);
    m_form->addWidget(m_problem, problemRow, 0, 1, 2);
    m_form->addWidget(buttons, problemRow + 1, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_seed, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
    connect(m_rules, &QComboBox::currentIndexChanged, this, [this] {
        m_setup = withRules(m_setup, static_cast<Rules>(m_rules->currentData().toInt()));
        buildRows();
    });
    m_rules->setFocus();
    buildRows();
}

Setup NewGameDialog::setup() const
{
    return withoutIdleOptions(m_setup);
}

QString NewGameDialog::seed() const
{
    return m_seed->text().trimmed();
}

void NewGameDialog::buildRows()
{
    for (const Row& row : std::exchange(m_rows, {})) {
        delete row.label;
        delete row.field;
    }
    int optionRow = firstOptionRow;
    int drillRow = practiceRow + 1;
    QWidget* previous = m_rules;
    for (const SetupOption& option : optionsOf(m_setup)) {
        if (option.part == SetupOption::Part::Handling)
            continue;
        const bool isPractice = option.part == SetupOption::Part::Practice;
        const QString name = translatedRuleText(option.label);
        const Row row{option,
                      makeLabel(option.kind == SetupOption::Kind::Switch ? QString() : name),
                      makeOptionField(option, m_setup, [this] { refresh(); })};
        if (isPractice && drillRow == practiceRow + 1)
            setTabOrder(std::exchange(previous, m_seed), m_seed);
        const int place = isPractice ? drillRow++ : optionRow++;
        m_form->addWidget(row.label, place, 0);
        m_form->addWidget(row.field, place, 1);
        setTabOrder(std::exchange(previous, row.field), row.field);
        m_rows.push_back(row);
    }
    const Description description = ruleSetOf(m_setup.rules).description();
    m_about->setText(translatedRuleText(description.about));
    m_seed->setPlaceholderText(translatedRuleText(description.seedHint));
    refresh();
}

void NewGameDialog::refresh()
{
    for (const Row& row : m_rows) {
        row.label->setVisible(row.option.applies(m_setup));
        row.field->setVisible(row.option.applies(m_setup));
    }
    QStringList problems;
    if (Setup probe = m_setup; !seed().isEmpty())
        tolerate(problems, [&] { applyTypedSeed(probe, seed()); });
    m_problem->setText(problems.value(0));
    m_problem->setHidden(problems.isEmpty());
    m_start->setEnabled(problems.isEmpty());
}
} // namespace sf
