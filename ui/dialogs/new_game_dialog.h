#pragma once

#include "core/setup.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace sf {
/// Chooses the rules and set-up of the next game.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& setup, const QString& seed, QWidget* parent = nullptr);
    /// Without the seed.
    Setup setup() const;
    /// As typed; empty for a new one each game.
    QString seed() const;

private:
    /// Adds a row that is shown while `applies` holds for the set-up.
    template <typename Widget>
    Widget* addRow(const QString& name, Widget* widget, const QString& tip,
                   bool (*applies)(const Setup&));
    QSpinBox* makeNumber(int low, int high, int value);
    QComboBox* makeChoice(const QStringList& choices, int index);
    QCheckBox* makeSwitch(const QString& text, bool on);
    void addAcross(QWidget* widget);
    void addDrills(Drills drills);
    void refresh();

    struct Row {
        QLabel* label;
        QWidget* field;
        bool (*applies)(const Setup&);
    };

    QGridLayout* m_form;
    std::vector<Row> m_rows;
    std::vector<std::pair<Drill, QCheckBox*>> m_drills;
    QComboBox* m_rules;
    QLabel* m_about;
    QComboBox* m_goal;
    QComboBox* m_region;
    QComboBox* m_type;
    QSpinBox* m_level;
    QSpinBox* m_height;
    QSpinBox* m_columns;
    QSpinBox* m_boardRows;
    QSpinBox* m_das;
    QSpinBox* m_arr;
    QSpinBox* m_softDrop;
    QCheckBox* m_capped;
    QLineEdit* m_seed;
    QLabel* m_problem;
    QPushButton* m_start;
};
} // namespace sf
