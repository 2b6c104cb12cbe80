#pragma once

#include "input/bindings.h"

#include <QDialog>

class QLabel;

namespace sf {
/// Asks for a pad's A and then its B, and makes them the two rotations.
class PadDialog : public QDialog {
    Q_OBJECT

public:
    PadDialog(Bindings bindings, QWidget* parent);

    const Bindings& bindings() const { return m_bindings; }

    /// A pad's button has been pressed.
    void offer(const Key& button);

private:
    Bindings m_bindings;
    QLabel* m_request;
    std::optional<Key> m_buttonA;
};
} // namespace sf
