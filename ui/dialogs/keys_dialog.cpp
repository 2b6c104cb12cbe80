#include "dialogs/keys_dialog.h"

#include "theme/theme.h"
#include "theme/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace sf {
namespace {
QPushButton* makeDialogButton(const QString& text, const QString& name)
{
    auto* button = described(new QPushButton(text), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

std::optional<Action> actionOfItem(const QTreeWidgetItem* item)
{
    if (item == nullptr || item->parent() == nullptr)
        return std::nullopt;
    return static_cast<Action>(item->data(0, Qt::UserRole).toInt());
}

/// Fills a tree with every action, in groups, and its keys.
void listBindings(QTreeWidget* tree, const Bindings& bindings)
{
    if (tree->topLevelItemCount() == 0) {
        tree->setAccessibleName(QObject::tr("Actions and their keys"));
        tree->setHeaderLabels({QObject::tr("Action"), QObject::tr("Keys")});
        tree->setRootIsDecorated(false);
        tree->setItemsExpandable(false);
        tree->setUniformRowHeights(true);
        // Rows are measured once, and must have the style's padding by then.
        tree->ensurePolished();
        tree->setIndentation(10);
        tree->header()->resizeSection(0, 270);
        for (const ActionInfo& info : allActions()) {
            QTreeWidgetItem* group = tree->topLevelItem(static_cast<int>(info.group));
            if (group == nullptr) {
                group = new QTreeWidgetItem(tree, {titleOf(info.group)});
                group->setFont(0, uiFont(13, QFont::Bold));
                group->setFlags(Qt::ItemIsEnabled);
            }
            (new QTreeWidgetItem(group, {info.title().remove(u'…')}))
                ->setData(0, Qt::UserRole, static_cast<int>(info.action));
        }
        tree->expandAll();
    }
    for (QTreeWidgetItemIterator item(tree); *item != nullptr; ++item)
        if (const auto action = actionOfItem(*item))
            (*item)->setText(1, bindings.describe(*action));
}

} // namespace

bool showKeys(const Bindings& bindings, QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Current keys"));
    dialog.resize(580, 560);
    auto* tree = new QTreeWidget;
    listBindings(tree, bindings);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(QObject::tr("Change…"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

KeysDialog::KeysDialog(Bindings bindings, QWidget* parent)
    : QDialog(parent), m_bindings(std::move(bindings)), m_tree(new QTreeWidget),
      m_chips(new QHBoxLayout), m_prompt(makeParagraph()),
      m_add(makeDialogButton(tr("Add a key"), "add")),
      m_move(makeDialogButton(tr("Move it here"), "move")),
      m_keep(makeDialogButton(tr("Leave it"), "keep"))
{
    setWindowTitle(tr("Keys and pads"));
    resize(620, 560);
    m_prompt->setObjectName("prompt");
    m_prompt->setMinimumHeight(36);
    auto* keysRow = new QHBoxLayout;
    keysRow->addLayout(m_chips);
    keysRow->addStretch();
    keysRow->addWidget(m_add);
    auto* promptRow = new QHBoxLayout;
    promptRow->addWidget(m_prompt, 1);
    promptRow->addWidget(m_move);
    promptRow->addWidget(m_keep);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tree, 1);
    layout->addLayout(keysRow);
    layout->addLayout(promptRow);
    layout->addLayout(makeFooter());

    listBindings(m_tree, m_bindings);
    m_tree->setCurrentItem(m_tree->topLevelItem(0)->child(0));
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this] { setListening(false); });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this] { setListening(true); });
    connect(m_add, &QPushButton::clicked, this, [this] { setListening(!m_listening); });
    connect(m_move, &QPushButton::clicked, this, [this] { settleClash(true); });
    connect(m_keep, &QPushButton::clicked, this, [this] { settleClash(false); });
    // Tab, Escape and Enter can be bound too, so keys are taken before any widget sees them.
    qApp->installEventFilter(this);
    refresh();
}

QLayout* KeysDialog::makeFooter()
{
    const auto load = [this](Preset preset) {
        m_bindings = Bindings(preset);
        setListening(false);
    };
    QPushButton* presets = makeDialogButton(tr("Presets"), "presets");
    presets->setMenu(new QMenu(presets));
    const QStringList names{tr("Arrows, Z and X"), tr("W A S D, J and K"),
                            tr("Emulator: arrows, D and F"), tr("Number pad")};
    for (int index = 0; index < names.size(); ++index)
        presets->menu()->addAction(names[index], this,
                                   [load, index] { load(static_cast<Preset>(index)); });
    QPushButton* defaults = makeDialogButton(tr("Restore defaults"), "defaults");
    connect(defaults, &QPushButton::clicked, this, [load] { load(Preset::Arrows); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(presets);
    footer->addWidget(defaults);
    footer->addWidget(buttons, 1);
    return footer;
}

std::optional<Action> KeysDialog::selected() const
{
    return actionOfItem(m_tree->currentItem());
}

void KeysDialog::listenFor(Action action)
{
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item)
        if (actionOfItem(*item) == action)
            m_tree->setCurrentItem(*item);
    setListening(true);
}

void KeysDialog::setListening(bool listening)
{
    m_listening = listening && selected();
    m_clashing.reset();
    m_loneModifier.reset();
    refresh();
}

void KeysDialog::offer(const Key& key)
{
    const auto action = selected();
    if (!m_listening || !action)
        return;
    m_listening = false;
    if (m_bindings.clashes(*action, key).isEmpty())
        m_bindings.bind(*action, key);
    else
        m_clashing = key;
    refresh();
    (m_clashing ? static_cast<QWidget*>(m_move) : m_tree)->setFocus();
}

void KeysDialog::settleClash(bool move)
{
    if (const auto action = selected(); move && action && m_clashing)
        m_bindings.bind(*action, *m_clashing);
    m_tree->setFocus();
    setListening(false);
}

bool KeysDialog::eventFilter(QObject* target, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease &&
         type != QEvent::ShortcutOverride) ||
        !target->isWidgetType() || static_cast<QWidget*>(target)->window() != this)
        return false;
    const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
    const Key key = Key::chordOf(keyEvent);
    const bool pressed = type == QEvent::KeyPress && !keyEvent.isAutoRepeat();
    if (!m_listening) {
        const bool confirms =
            pressed && key.chord == Qt::NoModifier && (key.name == "Enter" || key.name == "Space");
        if (confirms && target == m_tree)
            setListening(true);
        else if (confirms && (target == m_move || target == m_keep))
            settleClash(target == m_move);
        else
            return false;
        return true;
    }
    // A modifier is a key of its own only if it is let go before any other key goes down.
    if (pressed && key.modifier() != Qt::NoModifier) {
        m_loneModifier = key;
    } else if (pressed) {
        m_bindings.learnLabel(keyEvent);
        offer(key);
    } else if (type == QEvent::KeyRelease && m_loneModifier == key) {
        offer(key);
    }
    event->accept();
    return true;
}

void KeysDialog::refresh()
{
    listBindings(m_tree, m_bindings);
    refreshChips();
    const auto action = selected();
    m_add->setEnabled(action.has_value());
    m_add->setText(m_listening ? tr("Stop waiting") : tr("Add a key"));
    m_move->setVisible(m_clashing.has_value());
    m_keep->setVisible(m_clashing.has_value());
    setRole(m_prompt, m_clashing ? Role::Problem : m_listening ? Role::Plain : Role::Muted);
    if (action && m_clashing) {
        QStringList users;
        for (const Action other : m_bindings.clashes(*action, *m_clashing))
            users << u'“' + infoOf(other).title() + u'”';
        m_prompt->setText(tr("%1 is already used for %2.")
                              .arg(m_bindings.labelOf(*m_clashing), users.join(tr(" and "))));
    } else if (action && m_listening) {
        m_prompt->setText(
            tr("Press a key, or a button on a pad, for “%1”.").arg(infoOf(*action).title()));
    } else {
        m_prompt->setText(tr("Double-click an action, or press Enter on it, to add a key."));
    }
}

void KeysDialog::refreshChips()
{
    while (const std::unique_ptr<QLayoutItem> item{m_chips->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const auto action = selected();
    if (!action)
        return;
    for (const Key& key : m_bindings.keysOf(*action)) {
        QPushButton* chip =
            makeDialogButton(m_bindings.labelOf(key).replace("&", "&&") + "  ×", "chip");
        chip->setToolTip(tr("Remove this key"));
        connect(chip, &QPushButton::clicked, this, [this, key, from = *action] {
            m_bindings.unbind(from, key);
            m_tree->setFocus();
            setListening(false);
        });
        m_chips->addWidget(chip);
    }
}
} // namespace sf
