#pragma once

#include "dialogs/picture_view.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace sf {
/// Shows what was read from a screenshot, and lets the user put it right before it is accepted.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(const pictures::Screenshot& screenshot, const Theme& theme, QWidget* parent);

    /// Of the chosen board, with the user's corrections and level.
    pictures::Reading reading() const;

private:
    void layOut();
    void showBoard(int index);
    void regrid();
    /// Says what was read and what is still needed, and allows the position once nothing is.
    void refresh();

    std::vector<pictures::Reading> m_boards;
    /// A doubtful reading can be taken only once the user has corrected it.
    pictures::Doubt m_doubt = pictures::Doubt::None;
    PictureView* m_view;
    QLabel* m_help;
    QLabel* m_pieces;
    QComboBox* m_board;
    QComboBox* m_style;
    QSpinBox* m_rows;
    QLabel* m_levelLabel;
    QComboBox* m_level;
    QPushButton* m_use = nullptr;
};
} // namespace sf
