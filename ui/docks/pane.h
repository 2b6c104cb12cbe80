#pragma once

#include "session/context.h"

#include <QWidget>

namespace sf {
/// The body of a dock. It follows the game while it is shown, and does nothing while it is hidden.
class Pane : public QWidget {
    Q_OBJECT

public:
    explicit Pane(const Context& context);

protected:
    const Context& context() const { return m_context; }

    GameEngine& engine() const { return m_context.engine; }

    /// Another frame is on show.
    virtual void frameChanged() {}

    /// The game, or the colours, have changed. `frameChanged` follows.
    virtual void gameChanged() {}

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Context m_context;
    bool m_gameIsStale = true;
};
} // namespace sf
