#include "dialogs/new_game_dialog.h"

#include "formats/setup_json.h"
#include "rules/rules.h"
#include "theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sf {
namespace {
bool always(const Setup& /*setup*/)
{
    return true;
}

template <Rules Wanted>
bool under(const Setup& setup)
{
    return setup.rules == Wanted;
}

template <GameType Wanted>
bool ofType(const Setup& setup)
{
    return setup.rules == Rules::Classic && setup.classic.type == Wanted;
}
} // namespace

template <typename Widget>
Widget* NewGameDialog::addRow(const QString& name, Widget* widget, const QString& tip,
                              bool (*applies)(const Setup&))
{
    const int row = m_form->rowCount();
    m_rows.push_back(
        {makeLabel(name), described(widget, name.isEmpty() ? tip : name, tip), applies});
    m_form->addWidget(m_rows.back().label, row, 0);
    m_form->addWidget(widget, row, 1);
    return widget;
}

NewGameDialog::NewGameDialog(const Setup& setup, const QString& seed, QWidget* parent)
    : QDialog(parent), m_form(new QGridLayout(this)), m_about(makeParagraph()),
      m_problem(makeParagraph({}, Role::Problem))
{
    setWindowTitle(tr("New game"));
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->setContentsMargins(20, 18, 20, 16);
    m_form->setHorizontalSpacing(18);
    m_about->setFixedSize(300, 38);
    m_about->setAlignment(Qt::AlignTop);
    m_rules = addRow(
        tr("Rules"),
        makeChoice({tr("Classic"), tr("Casual"), tr("Modern")}, static_cast<int>(setup.rules)), {},
        always);
    addRow({}, m_about, {}, always);
    m_goal = addRow(tr("Mode"),
                    makeChoice({tr("Marathon: 150 lines"), tr("Sprint: 40 lines against the clock"),
                                tr("Ultra: two minutes"), tr("Endless")},
                               static_cast<int>(setup.modern.goal)),
                    {}, under<Rules::Modern>);
    m_region = addRow(tr("Region"),
                      makeChoice({tr("NTSC: 60 frames a second"), tr("PAL: 50 frames a second")},
                                 static_cast<int>(setup.classic.region)),
                      {}, under<Rules::Classic>);
    m_type = addRow(tr("Type"),
                    makeChoice({tr("A-type: endless"), tr("B-type: 25 lines")},
                               static_cast<int>(setup.classic.type)),
                    {}, under<Rules::Classic>);
    m_level = addRow(tr("Start level"), makeNumber(0, 29, setup.level),
                     tr("Higher levels are faster and score more"), always);
    m_height = addRow(tr("Height"), makeNumber(0, 5, setup.classic.height),
                      tr("How much garbage the board starts with"), ofType<GameType::B>);
    m_columns =
        addRow(tr("Columns"), makeNumber(4, 16, setup.casual.columns), {}, under<Rules::Casual>);
    m_boardRows =
        addRow(tr("Rows"), makeNumber(8, 32, setup.casual.rows), {}, under<Rules::Casual>);
    m_das = addRow(tr("DAS, in frames"), makeNumber(1, 30, setup.modern.das),
                   tr("How long a held direction waits before it repeats"), under<Rules::Modern>);
    m_arr = addRow(tr("ARR, in frames"), makeNumber(0, 10, setup.modern.arr),
                   tr("The time between repeats"), under<Rules::Modern>);
    m_softDrop =
        addRow(tr("Soft drop, × gravity"), makeNumber(0, 100, setup.modern.softDrop),
               tr("How much faster the piece falls while Down is held"), under<Rules::Modern>);
    m_arr->setSpecialValueText(tr("0: instant"));
    m_softDrop->setSpecialValueText(tr("instant"));
    m_seed =
        addRow(tr("Seed"), new QLineEdit(seed), tr("The same seed gives the same pieces"), always);
    m_seed->setMaxLength(18);
    m_capped = addRow({}, makeSwitch(tr("Cap the score at 999,999"), setup.classic.capped),
                      tr("As the cartridge does"), under<Rules::Classic>);
    addDrills(setup.drills);
    addAcross(m_problem);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);
    addAcross(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_seed, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
    m_rules->setFocus();
    refresh();
}

void NewGameDialog::addAcross(QWidget* widget)
{
    m_form->addWidget(widget, m_form->rowCount(), 0, 1, 2);
}

void NewGameDialog::addDrills(Drills drills)
{
    QLabel* heading = makeLabel(tr("PRACTICE  ·  stays off the high scores"), Role::Heading);
    heading->setContentsMargins(0, 10, 0, 0);
    addAcross(heading);
    const auto add = [&](Drill drill, const QString& text, const QString& tip,
                         bool (*applies)(const Setup&)) {
        m_drills.emplace_back(drill, addRow({}, makeSwitch(text, drills.has(drill)), tip, applies));
    };
    add(Drill::Transition, tr("Start ten lines before the speed-up"),
        tr("Lines and level are set just short of the next rise in speed"), ofType<GameType::A>);
    add(Drill::FixedLevel, tr("Stay on one level"), tr("The level never rises"), always);
    add(Drill::Drought, tr("Longer droughts"), tr("Every other I is thrown back"), always);
    add(Drill::Dig, tr("Dig through rising garbage"), tr("A row rises every eight pieces"), always);
    add(Drill::Invisible, tr("Invisible stack"), tr("The stack shows only when the game is over"),
        always);
}

QSpinBox* NewGameDialog::makeNumber(int low, int high, int value)
{
    auto* box = new QSpinBox(this);
    box->setRange(low, high);
    box->setValue(value);
    return box;
}

QComboBox* NewGameDialog::makeChoice(const QStringList& choices, int index)
{
    auto* box = new QComboBox(this);
    box->addItems(choices);
    box->setCurrentIndex(index);
    connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    return box;
}

QCheckBox* NewGameDialog::makeSwitch(const QString& text, bool on)
{
    auto* box = new QCheckBox(text, this);
    box->setChecked(on);
    return box;
}

Setup NewGameDialog::setup() const
{
    Setup setup;
    setup.rules = static_cast<Rules>(m_rules->currentIndex());
    setup.level = m_level->value();
    setup.classic.region = static_cast<Region>(m_region->currentIndex());
    setup.classic.type = static_cast<GameType>(m_type->currentIndex());
    setup.classic.height = m_height->value();
    setup.classic.capped = m_capped->isChecked();
    setup.casual.columns = m_columns->value();
    setup.casual.rows = m_boardRows->value();
    setup.modern.goal = static_cast<Goal>(m_goal->currentIndex());
    setup.modern.das = m_das->value();
    setup.modern.arr = m_arr->value();
    setup.modern.softDrop = m_softDrop->value();
    for (const auto& [drill, box] : m_drills)
        if (box->isChecked() && !box->isHidden())
            setup.drills |= drill;
    return setup;
}

QString NewGameDialog::seed() const
{
    return m_seed->text().trimmed();
}

void NewGameDialog::refresh()
{
    const QStringList about{tr("The NES cartridge's game, frame for frame: no hard drop, no hold."),
                            tr("The simple game, with hard drop, on a board of any size."),
                            tr("Wall kicks, seven-piece bags, hold, T-spins and combos.")};
    m_about->setText(about[m_rules->currentIndex()]);
    const Traits traits = traitsOf(setup());
    m_level->setRange(traits.minLevel, traits.maxStartLevel);
    Setup chosen = setup();
    for (const Row& row : m_rows) {
        row.label->setVisible(row.applies(chosen));
        row.field->setVisible(row.applies(chosen));
    }
    m_seed->setPlaceholderText(chosen.rules == Rules::Classic
                                   ? tr("Six hex digits, or none for the cartridge's way")
                                   : tr("Hex digits, or none for a random game"));
    QString problem;
    try {
        if (!seed().isEmpty())
            applyTypedSeed(chosen, seed());
    } catch (const Error& error) {
        problem = messageOf(error);
    }
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());
    m_start->setEnabled(problem.isEmpty());
}
} // namespace sf
