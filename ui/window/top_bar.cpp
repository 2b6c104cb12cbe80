#include "window/top_bar.h"

#include "formats/summary.h"
#include "theme/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenuBar>

namespace sf {
namespace {
/// In the order of `Mode`.
constexpr std::array modeActions{Action::PlayMode, Action::ReviewMode, Action::EditMode};
} // namespace

TopBar::TopBar(const Context& context, QWidget* parent)
    : QFrame(parent), m_context(context), m_menus(new QMenuBar),
      m_description(makeLabel({}, Role::Muted))
{
    setObjectName("topBar");
    auto* segments = new QFrame;
    segments->setObjectName("segments");
    auto* row = new QHBoxLayout(segments);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    auto* group = new QActionGroup(this);
    for (std::size_t index = 0; index < modeActions.size(); ++index) {
        QAction* action = group->addAction(context.commands[modeActions[index]]);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, index] { m_context.document.setMode(static_cast<Mode>(index)); });
        QToolButton* button = makeButton(action);
        button->setFixedSize(84, 28);
        row->addWidget(button);
    }
    m_description->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_menus->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 7, 16, 7);
    layout->addWidget(m_menus, 1);
    layout->addWidget(segments);
    layout->addWidget(m_description, 1);

    connect(&context.engine, &GameEngine::gameChanged, this, &TopBar::refresh);
    connect(&context.document, &Document::modeChanged, this, &TopBar::refresh);
    connect(&context.document, &Document::draftChanged, this, &TopBar::refresh);
    refresh();
}

void TopBar::refresh()
{
    const Mode mode = m_context.document.mode();
    m_context.commands[modeActions[static_cast<int>(mode)]]->setChecked(true);
    const Game& game = m_context.engine.game();
    QStringList parts{modeOf(m_context.document.shownSetup())};
    if (mode != Mode::Edit) {
        if (!game.timeline().hasEdits())
            parts << tr("level %1 start").arg(game.setup().level);
        if (game.current().id != BranchId::Main)
            parts << QString::fromStdString(game.current().name).left(24);
        if (game.isPractice())
            parts << tr("practice");
    }
    const QString text = parts.join("  ·  ");
    m_description->setText(fontMetrics().elidedText(text, Qt::ElideRight, m_description->width()));
    m_description->setToolTip(plainTip(text));
}
} // namespace sf
