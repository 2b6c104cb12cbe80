#include "docks/dock_area.h"

#include "theme/widgets.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QTabBar>

namespace sf {
namespace {
constexpr int dockWidth = 384;
}

DockArea::DockArea(Session& session, QWidget* stage) : m_session(session)
{
    setWindowFlags(Qt::Widget);
    setCentralWidget(stage);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&session, &Session::modeChanged, this, &DockArea::followMode);
}

void DockArea::add(Dock dock, const QString& title, const QList<Mode>& modes,
                   std::function<QWidget*()> build)
{
    auto* frame = new QDockWidget(title, this);
    frame->setObjectName(QString("dock%1").arg(static_cast<int>(dock)));
    frame->setFeatures(QDockWidget::DockWidgetMovable);
    frame->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    QLabel* grip = described(makeLabel("· · ·", Role::Heading), tr("Drag to move this dock"));
    grip->setObjectName("dockGrip");
    grip->setAlignment(Qt::AlignCenter);
    frame->setTitleBarWidget(grip);
    auto* holder = new QFrame;
    holder->setObjectName("dockBody");
    holder->setMinimumWidth(dockWidth);
    (new QVBoxLayout(holder))->setContentsMargins(0, 0, 0, 0);
    frame->setWidget(holder);
    addDockWidget(Qt::RightDockWidgetArea, frame);
    if (!m_docks.empty())
        tabifyDockWidget(m_docks.rbegin()->second.frame, frame);
    m_docks[dock] = {frame, modes, std::move(build)};
    for (const Mode mode : modes)
        m_frontmost.try_emplace(mode, dock);

    // To Qt a dock behind another's tab is still visible, so its body is hidden by hand.
    connect(frame, &QDockWidget::visibilityChanged, this, [this, dock](bool inFront) {
        if (m_switching)
            return;
        if (inFront) {
            m_frontmost[m_session.mode()] = dock;
            body(dock)->show();
        } else if (QWidget* built = m_docks.at(dock).body) {
            built->hide();
        }
    });
}

void DockArea::restore(const Settings& settings)
{
    m_switching = true;
    restoreState(settings.docks);
    for (const auto& [dock, entry] : m_docks)
        if (entry.frame->objectName() == settings.frontDock && entry.modes.contains(Mode::Debug))
            m_frontmost[Mode::Debug] = dock;
    followMode();
}

void DockArea::remember(Settings& settings) const
{
    settings.docks = saveState();
    settings.frontDock = m_docks.at(m_frontmost.at(Mode::Debug)).frame->objectName();
}

QWidget* DockArea::body(Dock dock)
{
    Entry& entry = m_docks.at(dock);
    if (entry.body == nullptr) {
        entry.body = entry.build();
        entry.body->layout()->setContentsMargins(10, 0, 10, 10);
        entry.frame->widget()->layout()->addWidget(entry.body);
        entry.body->hide();
    }
    return entry.body;
}

QWidget* DockArea::reveal(Dock dock)
{
    const Entry& entry = m_docks.at(dock);
    if (!entry.modes.contains(m_session.mode()))
        m_session.setMode(entry.modes.first());
    m_frontmost[m_session.mode()] = dock;
    followMode();
    return body(dock);
}

void DockArea::followMode()
{
    const Mode mode = m_session.mode();
    m_switching = true;
    for (const auto& [dock, entry] : m_docks) {
        entry.frame->setVisible(entry.modes.contains(mode));
        if (entry.body != nullptr)
            entry.body->hide();
    }
    if (const auto front = m_frontmost.find(mode); front != m_frontmost.end()) {
        QDockWidget* frame = m_docks.at(front->second).frame;
        layout()->activate();
        frame->raise();

        layout()->activate();
        for (const auto& [dock, entry] : m_docks)
            if (entry.modes.contains(mode) &&
                (entry.frame == frame || !entry.frame->visibleRegion().isEmpty()))
                body(dock)->show();
        for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            tabs->setExpanding(true);
            tabs->setAccessibleName(tr("Docks"));
        }
    }
    m_switching = false;
}
} // namespace sf
