#pragma once

#include "input/commands.h"
#include "session/session.h"
#include "settings/preferences.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace sf {
/// The editor's palette, and the parts of a position that are not on the board.
class EditorPane : public QWidget {
    Q_OBJECT

public:
    EditorPane(Session& session, const Preferences& preferences, const Commands& commands);

    /// The action that chooses `BoardEditor::brushes[index]`.
    static constexpr Action actionOfBrush(std::size_t index)
    {
        return static_cast<Action>(static_cast<std::size_t>(Action::BrushT) + index);
    }

    /// A button for each of the first `count` brushes. The seven pieces come first.
    static QLayout* makePalette(const Commands& commands, std::size_t count);

private:
    QLayout* makeFields();
    QWidget* makePager();
    QComboBox* makePieceBox(const QString& name, const QString& none, Tetromino Position::*member);
    template <typename Number>
    QDoubleSpinBox* makeNumberBox(const QString& name, Number Position::*member, double highest);
    void paintBrushes();
    void changeRules(Rules rules);
    void showOptions();
    void applyOptions();
    void changeQueue();
    void refresh();

    Session& m_session;
    const Preferences& m_preferences;
    const Commands& m_commands;
    QLabel* m_title;
    QLabel* m_problem;
    QHBoxLayout* m_options; ///< The rule set's own, such as a mode or a board's size.
    Setup m_chosen;         ///< What the options show.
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
