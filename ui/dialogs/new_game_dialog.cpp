#include "dialogs/new_game_dialog.h"

#include "dialogs/option_field.h"
#include "formats/recording/setup_json.h"
#include "rules/options.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QResizeEvent>
#include <QScreen>

namespace sf {
namespace {
QFormLayout* makeForm()
{
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(5);
    return form;
}
} // namespace

NewGameDialog::NewGameDialog(const Setup& setup, const QString& seed, QWidget* parent)
    : QDialog(parent), m_setup(setup), m_basic(makeForm()), m_expert(makeForm()),
      m_practice(makeForm()),
      m_more(makeButton(tr("More options"), tr("The seed, tournament rules and practice"))),
      m_rules(described(new QComboBox, tr("Rules"))), m_about(makeParagraph()),
      m_seed(described(new QLineEdit(seed), tr("Seed"), tr("The same seed gives the same pieces"))),
      m_problem(makeParagraph({}, Role::Problem)), m_folded(makeFolded())
{
    setWindowTitle(tr("New game"));
    m_about->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_about->setMinimumWidth(280);
    m_about->setAlignment(Qt::AlignTop);
    m_seed->setMaxLength(18);
    for (const Rules rules : allRules)
        m_rules->addItem(nameOf(rules), static_cast<int>(rules));
    m_rules->setCurrentIndex(m_rules->findData(static_cast<int>(setup.rules)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    setRole(m_more, Role::Outline);

    m_basic->addRow(tr("Rules"), m_rules);
    m_basic->addRow(QString(), m_about);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_more);
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(18, 14, 18, 12);
    layout->setSpacing(10);
    layout->addLayout(m_basic);
    layout->addWidget(m_folded);
    layout->addWidget(m_problem);
    layout->addLayout(bottom);

    m_folded->hide();
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_folded->setVisible(m_folded->isHidden());
        refresh();
    });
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

void NewGameDialog::resizeEvent(QResizeEvent* event)
{
    if (!isVisible() || !event->oldSize().isValid())
        return;
    // It grows to both sides, and never off the screen.
    const QRect room = screen()->availableGeometry();
    const QSize frame = frameSize();
    move(std::max(
             std::min(x() - (width() - event->oldSize().width()) / 2, room.right() - frame.width()),
             room.left()),
         std::max(std::min(y(), room.bottom() - frame.height()), room.top()));
}

QWidget* NewGameDialog::makeFolded()
{
    m_expert->addRow(makeLabel(tr("THE GAME"), Role::Heading));
    m_expert->addRow(tr("Seed"), m_seed);
    m_practice->addRow(makeLabel(tr("PRACTICE · stays off the high scores"), Role::Heading));
    auto* folded = new QWidget;
    auto* columns = new QHBoxLayout(folded);
    columns->setContentsMargins(0, 6, 0, 0);
    columns->setSpacing(28);
    columns->addLayout(m_expert, 1);
    columns->addLayout(m_practice, 1);
    m_seed->setMinimumWidth(210);
    return folded;
}

bool NewGameDialog::usesExpertOptions() const
{
    return !seed().isEmpty() ||
           std::ranges::any_of(optionsOf(m_setup), [this](const SetupOption& option) {
               return !option.isBasic && option.part != SetupOption::Part::Handling &&
                      option.applies(m_setup) &&
                      option.value.read(m_setup) != option.value.read(Setup());
           });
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
    for (const Row& row : std::exchange(m_rows, {}))
        row.form->removeRow(row.field);
    for (const SetupOption& option : optionsOf(m_setup)) {
        if (option.part == SetupOption::Part::Handling)
            continue;
        QFormLayout* form = option.isBasic                               ? m_basic
                            : option.part == SetupOption::Part::Practice ? m_practice
                                                                         : m_expert;
        QWidget* field = makeOptionField(option, m_setup, [this] { refresh(); });
        if (option.kind == SetupOption::Kind::Switch)
            form->addRow(field);
        else
            form->addRow(translatedRuleText(option.label), field);
        m_rows.push_back({option, form, field});
    }
    QWidget* previous = m_rules;
    for (const QFormLayout* form : {m_basic, m_expert, m_practice}) {
        if (form == m_expert)
            setTabOrder(std::exchange(previous, m_seed), m_seed);
        for (const Row& row : m_rows)
            if (row.form == form)
                setTabOrder(std::exchange(previous, row.field), row.field);
    }
    setTabOrder(previous, m_more);
    // An option that is in use must not be out of sight.
    if (usesExpertOptions())
        m_folded->show();
    const Description description = ruleSetOf(m_setup.rules).description();
    m_about->setText(translatedRuleText(description.about));
    m_seed->setPlaceholderText(translatedRuleText(description.seedHint));
    refresh();
}

void NewGameDialog::refresh()
{
    for (const Row& row : m_rows)
        row.form->setRowVisible(row.field, row.option.applies(m_setup));
    m_more->setText(m_folded->isHidden() ? tr("More options") : tr("Fewer options"));
    QStringList problems;
    if (Setup probe = m_setup; !seed().isEmpty())
        tolerate(problems, [&] { applyTypedSeed(probe, seed()); });
    m_problem->setText(problems.value(0));
    m_problem->setHidden(problems.isEmpty());
    m_start->setEnabled(problems.isEmpty());
}
} // namespace sf
