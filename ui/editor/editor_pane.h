#pragma once

#include "session/context.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace sf {
/// The editor's palette, and the parts of a position that are not on the board.
class EditorPane : public QWidget {
    Q_OBJECT

public:
    explicit EditorPane(const Context& context);

private:
    QLayout* makePalette();
    QLayout* makeFields();
    QWidget* makePager();
    QComboBox* makePieceBox(const QString& name, const QString& none, Tetromino Position::*member);
    template <typename Number>
    QDoubleSpinBox* makeNumberBox(const QString& name, Number Position::*member, double highest);
    void paintBrushes();
    void changeRules(Rules rules);
    void changeQueue();
    void refresh();

    Context m_context;
    QLabel* m_title;
    QLabel* m_problem;
    QWidget* m_pager = nullptr;
    QLabel* m_page = nullptr;
    QComboBox* m_rules = nullptr;
    QComboBox* m_current = nullptr;
    QComboBox* m_hold = nullptr;
    QLineEdit* m_queue = nullptr;
    QDoubleSpinBox* m_level = nullptr;
    QDoubleSpinBox* m_lines = nullptr;
    QDoubleSpinBox* m_score = nullptr;
    Gesture m_typing = Gesture::None; ///< Set while the queue is being typed.
    bool m_refreshing = false;
};
} // namespace sf
