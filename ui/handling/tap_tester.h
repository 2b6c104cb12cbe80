#pragma once

#include "rules/tap_meter.h"
#include "settings/preferences.h"

#include <QDialog>
#include <QElapsedTimer>

class QLabel;

namespace sf {
/// Measures how fast the player taps Left or Right, and says what that is good for.
class TapTester : public QDialog {
    Q_OBJECT

public:
    explicit TapTester(const Preferences& preferences, QWidget* parent = nullptr);

    /// The best speed, within what the coach knows.
    int hertz() const;

    /// Takes a press of a pad's button, which no widget hears of.
    void offer(const Key& button) { press(button, std::chrono::milliseconds(m_clock.elapsed())); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool press(const Key& key, std::chrono::milliseconds time);
    void refresh();

    const Preferences& m_preferences;
    QElapsedTimer m_clock;
    TapMeter m_meter;
    QLabel* m_speed;
    QLabel* m_run;
    QLabel* m_reach;
    QPushButton* m_use;
};
} // namespace sf
