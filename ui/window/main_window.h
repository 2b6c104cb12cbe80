#pragma once

#include "window/parts.h"
#include "window/welcome_page.h"

#include <QMainWindow>

class QVBoxLayout;

namespace sf {
class DockArea;
class HistoryBar;
class InputRouter;
class PuzzleBar;
class ReviewScreen;
class Stage;
class TopBar;

/// Owns the parts of the program, lays out their widgets, and joins the two.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Parts& parts() { return m_parts; }

    /// Offers the first start's choices in the board's place, unless that has been done before.
    void welcome();
    /// Stores everything without a question, because the program is about to be ended.
    void saveForShutdown();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildLayout();
    /// Shows those of the bars, the docks and the welcome that belong to what is going on.
    void arrange();
    void leaveWelcome(std::optional<WelcomePage::Choice> choice);
    void makeReviewScreen();
    void connectBoard();
    void connectHistoryBar();
    void updateTitle();
    void rememberLayout();

    Parts m_parts;
    InputRouter* m_input;
    TopBar* m_top = nullptr;
    Stage* m_stage = nullptr;
    DockArea* m_docks = nullptr;
    HistoryBar* m_history = nullptr;
    QVBoxLayout* m_body = nullptr;
    PuzzleBar* m_puzzle = nullptr;    ///< Made when it is first needed.
    ReviewScreen* m_review = nullptr; ///< Likewise.
    WelcomePage* m_welcome = nullptr; ///< While it is on show.
};
} // namespace sf
