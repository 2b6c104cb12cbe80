#pragma once

#include <QSpinBox>

namespace sf {
/// Keeps a whole value, and shows it divided: 65 tenths of a frame as 6.5.
struct Scale {
    int perUnit = 1;
    double framesPerSecond = 0; ///< If it counts frames. Then it can be typed in milliseconds too.
};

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

    virtual QString rangeText() const;

    void fixup(QString& /*text*/) const override {}

    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Shows the problem under the box, and until it is mended keeps the dialog from being
    /// accepted.
    void showProblem();

    bool m_isRefusing = false;
};

class ScaledNumberBox : public WholeNumberBox<QSpinBox> {
public:
    explicit ScaledNumberBox(Scale scale) : m_scale(scale) {}

protected:
    QValidator::State validate(QString& text, int& position) const override;
    int valueFromText(const QString& text) const override;
    QString textFromValue(int value) const override;
    QString rangeText() const override;

private:
    std::optional<int> parse(const QString& text) const;

    Scale m_scale;
};

using NumberBox = WholeNumberBox<QSpinBox>;
/// For numbers that are too large for an `int`.
using LargeNumberBox = WholeNumberBox<QDoubleSpinBox>;
} // namespace sf
