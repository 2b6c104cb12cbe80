#pragma once

#include <QSpinBox>

namespace sf {
/// A spin box that lets anything be typed, and says so if that is not one of its values. Qt's own
/// drops such keys in silence, so that typing 83 leaves 8.
template <typename SpinBox>
class WholeNumberBox : public SpinBox {

public:
    WholeNumberBox();

    /// Why what is typed cannot be used. Empty if it can.
    QString problem() const;

protected:
    QValidator::State validate(QString& text, int& position) const override;

    void fixup(QString& /*text*/) const override {}

    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Shows the problem under the box, and until it is mended keeps the dialog from being
    /// accepted.
    void showProblem();

    bool m_isRefusing = false;
};

using NumberBox = WholeNumberBox<QSpinBox>;
/// For numbers that are too large for an `int`.
using LargeNumberBox = WholeNumberBox<QDoubleSpinBox>;
} // namespace sf
