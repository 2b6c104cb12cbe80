#include "editor/editor_pane.h"

#include "board/board_painter.h"
#include "core/board_edits.h"
#include "dialogs/option_field.h"
#include "editor/board_editor.h"
#include "formats/position/board_text.h"
#include "formats/text.h"
#include "theme/number_box.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>

namespace sf {
EditorPane::EditorPane(Session& session, const Preferences& preferences, const Commands& commands)
    : m_session(session), m_preferences(preferences), m_commands(commands),
      m_title(makeParagraph({}, Role::Plain)), m_problem(makeParagraph({}, Role::Problem)),
      m_options(new QHBoxLayout)
{
    const auto button = [&](Action action, const QString& text) {
        return makeButton(commands[action], text);
    };
    m_problem->setObjectName("problem");
    // A long comment gives way to the controls.
    auto* comment = described(new QScrollArea, tr("Comment"));
    comment->setWidget(m_title);
    comment->setWidgetResizable(true);
    comment->setFocusPolicy(Qt::NoFocus);
    comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_title->setAlignment(Qt::AlignTop);
    QToolButton* play = button(Action::Start, tr("Play this position"));
    setRole(play, Role::Primary);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(5);
    layout->addLayout(makePalette(commands, BoardEditor::brushes.size()));
    layout->addLayout(
        makeRow({button(Action::Stamp, tr("Stamp")), button(Action::TurnStamp, tr("Rotate")),
                 button(Action::Mirror, {}), button(Action::ClearBoard, tr("Clear"))}));
    layout->addLayout(makeRow(
        {button(Action::FillRow, tr("Fill row")), button(Action::InsertRow, tr("Insert row")),
         button(Action::DeleteRow, tr("Delete row")), button(Action::ShiftRowLeft, "←"),
         button(Action::ShiftRowRight, "→")}));
    layout->addSpacing(4);
    layout->addLayout(makeFields());
    layout->addLayout(m_options);
    layout->addWidget(makePager());
    layout->addWidget(comment, 1);
    layout->addWidget(m_problem);
    layout->addLayout(makeRow(
        {button(Action::Paste, tr("Paste")), button(Action::CopyPosition, tr("Copy text")),
         button(Action::CopyFumen, tr("Copy fumen")), button(Action::CopyImage, tr("Copy PNG"))}));
    layout->addLayout(makeRow({play}));
    connect(&session, &Session::draftChanged, this, &EditorPane::refresh);
    connect(&preferences, &Preferences::themeChanged, this, &EditorPane::paintBrushes);
    paintBrushes();
    refresh();
}

QLayout* EditorPane::makePalette(const Commands& commands, std::size_t count)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (std::size_t index = 0; index < count; ++index) {
        QToolButton* button = makeButton(commands[actionOfBrush(index)]);
        button->setObjectName("brush");
        button->setIconSize({26, 26});
        button->setFixedHeight(36);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

void EditorPane::paintBrushes()
{
    const Theme& theme = m_preferences.theme();
    for (std::size_t index = 0; index < BoardEditor::brushes.size(); ++index) {
        const Cell cell = BoardEditor::brushes[index];
        QPixmap pixmap(78, 78);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintBlock(painter, pixmap.rect(), cell, theme, cell == emptyCell ? 0.25 : 1);
        painter.setFont(uiFont(38, QFont::Bold));
        painter.setPen(cell == emptyCell ? theme.text : QColor(0, 0, 0, 170));
        if (cell == emptyCell || (cell != garbageCell && !theme.patterns))
            painter.drawText(pixmap.rect().translated(0, 5), Qt::AlignCenter,
                             cell == emptyCell ? "×" : QString(QChar(cell)));
        painter.end();
        m_commands[actionOfBrush(index)]->setIcon(pixmap);
    }
}

QComboBox* EditorPane::makePieceBox(const QString& name, const QString& none,
                                    Tetromino Position::*member)
{
    auto* box = described(new QComboBox, name);
    for (const Tetromino type : tetrominoes)
        box->addItem(lettersOf(type));
    box->addItem(none);
    connect(box, &QComboBox::currentIndexChanged, this, [this, member](int index) {
        if (!m_refreshing)
            m_session.editDraft(
                [&](Draft& draft) { draft.position.*member = static_cast<Tetromino>(index); });
    });
    return box;
}

template <typename Number>
QDoubleSpinBox* EditorPane::makeNumberBox(const QString& name, Number Position::*member,
                                          double highest)
{
    auto* box = described(new LargeNumberBox, name);
    box->setDecimals(0);
    box->setMaximum(highest);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, member](double value) {
        if (!m_refreshing)
            m_session.editDraft(
                [&](Draft& draft) { draft.position.*member = static_cast<Number>(value); });
    });
    return box;
}

QLayout* EditorPane::makeFields()
{
    m_rules = described(new QComboBox, tr("Position's rules"));
    for (const Rules rules : allRules)
        m_rules->addItem(nameOf(rules), static_cast<int>(rules));
    m_current = makePieceBox(tr("Current piece"), tr("from queue"), &Position::current);
    m_hold = makePieceBox(tr("Held piece"), tr("none"), &Position::hold);
    m_level = makeNumberBox(tr("Level"), &Position::level, 0);
    m_lines = makeNumberBox(tr("Lines"), &Position::lines, maxLines);
    m_score = makeNumberBox(tr("Score"), &Position::score, maxScore);
    m_queue = described(
        new QLineEdit, tr("Queue"),
        tr("The pieces to come. After them the rules' own randomiser goes on.\nA pattern is dealt "
           "anew for each try: * is any piece, [SZ] either, and *p7 a whole bag."));
    m_queue->setPlaceholderText(tr("Letters such as TIOSZ, or a pattern such as *p7"));
    m_queue->setMaxLength(2 * maxQueue);
    connect(m_rules, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (!m_refreshing)
            changeRules(static_cast<Rules>(m_rules->itemData(index).toInt()));
    });
    connect(m_queue, &QLineEdit::textEdited, this, &EditorPane::changeQueue);
    connect(m_queue, &QLineEdit::editingFinished, this, [this] {
        m_typing = Gesture::None;
        m_queue->setText(
            m_queue->text().toUpper().replace(u'P', u'p')); // A small L looks like an I.
    });

    auto* grid = new QGridLayout;
    const QList<std::pair<QString, QWidget*>> fields{
        {tr("Rules"), m_rules}, {tr("Level"), m_level}, {tr("Piece"), m_current},
        {tr("Lines"), m_lines}, {tr("Hold"), m_hold},   {tr("Score"), m_score},
        {tr("Queue"), m_queue}};
    for (int index = 0; index < fields.size(); ++index) {
        grid->addWidget(makeLabel(fields[index].first, Role::Muted), index / 2, index % 2 * 2);
        grid->addWidget(fields[index].second, index / 2, index % 2 * 2 + 1, 1,
                        fields[index].second == m_queue ? 3 : 1);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    return grid;
}

QWidget* EditorPane::makePager()
{
    m_pager = new QWidget;
    m_page = makeLabel({}, Role::Muted);
    m_page->setAlignment(Qt::AlignCenter);
    m_pager->setLayout(makeRow({makeButton(m_commands[Action::PreviousPage], tr("Previous")),
                                m_page, makeButton(m_commands[Action::NextPage], tr("Next"))}));
    m_pager->layout()->setContentsMargins(0, 4, 0, 0);
    return m_pager;
}

void EditorPane::changeRules(Rules rules)
{
    m_session.editDraft([&](Draft& draft) {
        draft.setup = openEnded(rules);
        draft.position = fitted(draft.position, draft.setup);
    });
    refresh();
}

void EditorPane::showOptions()
{
    while (const std::unique_ptr<QLayoutItem> item{m_options->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // It may be the one that is being changed.
    }
    m_chosen = m_session.draft().setup;
    for (const SetupOption& option : ruleSetOf(m_chosen.rules).options())
        if (option.part == SetupOption::Part::Position) {
            QWidget* field = makeOptionField(option, m_chosen, [this] { applyOptions(); });
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            if (auto* box = qobject_cast<QComboBox*>(field)) {
                box->setFocusPolicy(Qt::TabFocus);
                // There is room for "NTSC", but not for what follows the colon.
                for (int index = 0; index < box->count(); ++index)
                    box->setItemText(index, box->itemText(index).section(u':', 0, 0));
            }
            m_options->addWidget(makeLabel(translatedRuleText(option.label), Role::Muted));
            m_options->addWidget(field, 1);
        }
}

void EditorPane::applyOptions()
{
    m_session.editDraft([this](Draft& draft) {
        validate(m_chosen);
        draft.setup = m_chosen;
        draft.position.board = withColumns(draft.position.board, traitsOf(m_chosen).board.columns);
        draft.position = fitted(draft.position, m_chosen);
    });
    refresh();
}

void EditorPane::changeQueue()
{
    if (m_typing == Gesture::None)
        m_typing = m_session.newGesture();
    try {
        Scene typed = m_session.draft();
        typed.setQueue(m_queue->text());
        m_session.editDraft([&](Scene& scene) { scene = typed; }, m_typing);
        refresh();
    } catch (const Error& error) {
        m_problem->setText(tr("Queue: %1").arg(messageOf(error)));
        m_problem->show();
    }
}

void EditorPane::refresh()
{
    const QScopedValueRollback guard(m_refreshing, true);
    const Draft& draft = m_session.draft();
    const Position& position = draft.position;
    const Traits traits = traitsOf(draft.setup);
    m_rules->setCurrentIndex(m_rules->findData(static_cast<int>(draft.setup.rules)));
    if (m_chosen != draft.setup || m_options->isEmpty())
        showOptions();
    m_current->setCurrentIndex(indexOf(position.current));
    m_hold->setCurrentIndex(indexOf(position.hold));
    m_hold->setEnabled(traits.buttons.has(Button::Hold));
    m_level->setRange(traits.minLevel, traits.maxLevel);
    m_level->setValue(position.level);
    m_lines->setValue(position.lines);
    m_score->setValue(static_cast<double>(position.score));
    if (m_typing == Gesture::None) {
        m_queue->setText(draft.queueText());
        if (!m_queue->hasFocus())
            m_queue->setCursorPosition(0); // A long queue shows the pieces that come first.
    }
    m_pager->setVisible(draft.fumen && draft.fumen->size() > 1);
    if (draft.fumen)
        m_page->setText(tr("page %1 of %2").arg(draft.page + 1).arg(draft.fumen->size()));
    setRole(m_title, draft.title.isEmpty() ? Role::Muted : Role::Plain);
    m_title->setText(
        draft.title.isEmpty() && m_pager->isHidden()
            ? tr("Drag on the board to paint, and with the right button to erase. The "
                 "wheel rotates a stamp. Row commands work on the row under the cursor.")
            : draft.title);
    m_title->setToolTip(plainTip(draft.title));
    QString problem;
    try {
        requirePlayable(position, draft.setup);
    } catch (const Error& error) {
        problem = tr("This cannot be played: %1.").arg(messageOf(error));
    }
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());
}
} // namespace sf
