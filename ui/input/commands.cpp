#include "input/commands.h"

#include "theme/widgets.h"

namespace sf {
Commands::Commands(QObject* parent) : QObject(parent)
{
    for (const ActionInfo& info : allActions()) {
        auto* action = new QAction(this);
        action->setObjectName(info.id);
        action->setIconText(info.title());
        action->setStatusTip(info.title());

        m_actions.push_back(action);
    }
}

void Commands::showKeys(const Bindings& bindings)
{
    for (const ActionInfo& info : allActions()) {
        const QString key = bindings.hintFor(info.action);
        QAction* action = (*this)[info.action];
        // The key router triggers actions, so the key is only text here and not a Qt shortcut.
        action->setText(key.isEmpty() ? info.title()
                                      : info.title() + '\t' + QString(key).replace("&", "&&"));
        action->setToolTip(
            plainTip(key.isEmpty() ? info.title() : QString("%1 (%2)").arg(info.title(), key)));
    }
}
} // namespace sf
