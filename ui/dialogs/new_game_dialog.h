#pragma once

#include "rules/setup_option.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace sf {
/// Chooses the rules and set-up of the next game. Its rows are whatever the rule set offers, and
/// all but the basic ones are folded away.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& setup, const QString& seed, QWidget* parent = nullptr);

    /// Without the seed.
    Setup setup() const;
    /// As typed; empty for a new one each game.
    QString seed() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        SetupOption option;
        QFormLayout* form;
        QWidget* field;
    };

    QWidget* makeFolded();
    /// Whether something that would be folded away differs from its default.
    bool usesExpertOptions() const;
    void buildRows();

    void refresh();

    Setup m_setup;
    std::vector<Row> m_rows;
    QFormLayout* m_basic;
    QFormLayout* m_expert;
    QFormLayout* m_practice;
    QToolButton* m_more;
    QComboBox* m_rules;
    QLabel* m_about;
    QLineEdit* m_seed;
    QLabel* m_problem;
    QWidget* m_folded;
    QPushButton* m_start;
};
} // namespace sf
