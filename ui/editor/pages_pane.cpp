#include "editor/pages_pane.h"

#include "editor/editor_pane.h"
#include "formats/fumen/fumen_edits.h"
#include "formats/text.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>

namespace sf {
PagesPane::PagesPane(Session& session, const Preferences& preferences, const Commands& commands,
                     const PageEditor& editor)
    : m_session(session), m_preferences(preferences), m_editor(editor),
      m_pages(new PageStrip(this)), m_strip(described(new QListView, tr("Pages"))),
      m_comment(described(new QLineEdit, tr("The page's comment"))), m_help(makeParagraph())
{
    const auto button = [&](Action action, const QString& text) {
        return makeButton(commands[action], text);
    };
    setUpStrip();
    m_comment->setPlaceholderText(tr("Comment"));
    m_comment->setMaxLength(4095);
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_help->setAlignment(Qt::AlignTop);
    QToolButton* quiz =
        makeButton(tr("Quiz"), tr("Put the pieces from here on into the comment, as a quiz"));
    QToolButton* lock = button(Action::AddPage, tr("Lock into a new page"));
    setRole(lock, Role::Primary);
    auto* comment = new QHBoxLayout;
    comment->addWidget(m_comment, 1);
    comment->addWidget(quiz);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(5);
    layout->addWidget(m_strip);
    layout->addLayout(makeRow(
        {button(Action::DuplicatePage, tr("Duplicate")), button(Action::DeletePage, tr("Delete")),
         button(Action::MovePageBack, tr("← Move")), button(Action::MovePageOn, tr("Move →"))}));
    layout->addLayout(EditorPane::makePalette(commands, tetrominoCount));
    layout->addLayout(makeRow({button(Action::PlacePiece, tr("Place a piece")), lock}));
    layout->addLayout(comment);
    layout->addLayout(makeGarbageRow());
    layout->addLayout(
        makeRow({makeFlag(tr("Locks"), tr("The piece locks, and rows clear, after this page"),
                          &FumenPage::locks),
                 makeFlag(tr("Garbage rises"), tr("The garbage row rises after this page"),
                          &FumenPage::rises),
                 makeFlag(tr("Mirrors"), tr("The field is flipped after this page"),
                          &FumenPage::mirrors)}));
    layout->addWidget(m_help, 1);
    layout->addLayout(
        makeRow({button(Action::CopyGameFumen, tr("Copy code")),
                 button(Action::CopyFumenLink, tr("Copy link")),
                 button(Action::SavePages, tr("Save")), button(Action::ExportGif, tr("GIF"))}));

    connect(quiz, &QToolButton::clicked, this, [this] { m_editor.makeQuiz(); });
    connect(m_comment, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (m_typing == Gesture::None)
            m_typing = m_session.newGesture();
        m_editor.change([&](FumenPage& page) { setNote(page, text); }, m_typing);
    });
    connect(m_comment, &QLineEdit::editingFinished, this, [this] { m_typing = Gesture::None; });
    connect(&session, &Session::draftChanged, this, &PagesPane::refresh);
    connect(&preferences, &Preferences::themeChanged, this, &PagesPane::refresh);
}

void PagesPane::setUpStrip()
{
    m_strip->setModel(m_pages);
    m_strip->setViewMode(QListView::IconMode);
    m_strip->setMovement(QListView::Static);
    m_strip->setWrapping(false);
    m_strip->setUniformItemSizes(true);
    m_strip->setIconSize(PageStrip::thumbnail);
    m_strip->setSpacing(2);
    m_strip->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_strip->setFixedHeight(PageStrip::thumbnail.height() + 44);
    m_strip->setFocusPolicy(Qt::TabFocus);
    connect(m_strip->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!m_refreshing && index.isValid())
                    m_session.turnPage(index.row() - static_cast<int>(m_session.draft().page));
            });
}

QLayout* PagesPane::makeGarbageRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(makeLabel(tr("Garbage row"), Role::Muted), 1);
    for (int x = 0; x < FumenPage::columns; ++x) {
        QToolButton* cell = makeButton(tr("Garbage in column %1").arg(x + 1),
                                       tr("Click an empty row to leave its hole here"));
        cell->setText({});
        cell->setObjectName("brush");

        cell->setFixedSize(24, 24);
        connect(cell, &QToolButton::clicked, this, [this, x] {
            m_editor.change([x](FumenPage& page) {
                const auto cells = std::span(page.cells).last(FumenPage::columns);
                if (std::ranges::count(cells, emptyCell) == FumenPage::columns)
                    std::ranges::fill(cells, garbageCell);
                cells[x] = cells[x] == emptyCell ? garbageCell : emptyCell;
            });
        });
        m_garbage << cell;
        row->addWidget(cell);
    }
    return row;
}

QCheckBox* PagesPane::makeFlag(const QString& name, const QString& tip, bool FumenPage::*flag)
{
    auto* box = described(new QCheckBox(name), name, tip);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this,
            [this, flag](bool on) { m_editor.change([&](FumenPage& page) { page.*flag = on; }); });
    m_flags.append({box, flag});
    return box;
}

void PagesPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PagesPane::refresh()
{
    if (!isVisible())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    const Draft& draft = m_session.draft();
    try {
        m_pages->setPages(draft.pages(), m_preferences.theme());
    } catch (const Error& error) {
        m_pages->setPages({}, m_preferences.theme());
        m_help->setText(tr("This cannot be a page: %1.").arg(messageOf(error)));
        return;
    }
    m_help->setText(tr("To place a piece, choose it above, rotate it with the wheel, and "
                       "click. The right button takes it away."));
    m_strip->setCurrentIndex(m_pages->index(static_cast<int>(draft.page)));
    const FumenPage& page = m_pages->pages()[draft.page];
    // A quiz that has been typed stays in the box.
    if (m_comment->text() != page.note() && m_comment->text() != page.comment)
        m_comment->setText(page.note());
    m_comment->setPlaceholderText(
        Quiz::parse(page.comment)
            ? tr("Comment, after %1").arg(page.comment.section(u';', 0, 0).left(24))
            : tr("Comment"));
    for (int x = 0; x < FumenPage::columns; ++x) {
        const Cell cell = page.cells[FumenPage::indexOf({x, -1})];
        QPixmap pixmap(32, 32);
        pixmap.fill(cell == emptyCell ? m_preferences.theme().well
                                      : m_preferences.theme().colourOf(cell));
        m_garbage[x]->setIcon(pixmap);
    }
    for (const auto& [box, flag] : m_flags)
        box->setChecked(page.*flag);
}
} // namespace sf
