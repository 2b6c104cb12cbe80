#pragma once

#include "rules/setup_option.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace sf {
/// Chooses the rules and set-up of the next game. Its rows are whatever the rule set offers.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& setup, const QString& seed, QWidget* parent = nullptr);

    /// Without the seed.
    Setup setup() const;
    /// As typed; empty for a new one each game.
    QString seed() const;

private:
    struct Row {
        SetupOption option;
        QLabel* label;
        QWidget* field;
    };

    void buildRows();

    void refresh();

    Setup m_setup;
    std::vector<Row> m_rows;
    QGridLayout* m_form;
    QComboBox* m_rules;
    QLabel* m_about;
    QLineEdit* m_seed;
    QLabel* m_problem;
    QPushButton* m_start;
};
} // namespace sf
