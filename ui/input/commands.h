#pragma once

#include "input/bindings.h"

#include <QAction>

namespace sf {
/// A QAction for each `Action`, whose menu text and tooltip show its current key. Only the user
/// triggers one, by a key, a menu or a button; and only the window's wiring says what it does.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QObject* parent = nullptr);

    QAction* operator[](Action action) const { return m_actions[static_cast<std::size_t>(action)]; }

    template <typename Handler>
    void on(Action action, const QObject* context, Handler handler) const
    {
        connect((*this)[action], &QAction::triggered, context, std::move(handler));
    }

    void showKeys(const Bindings& bindings);

private:
    std::vector<QAction*> m_actions;
};
} // namespace sf
