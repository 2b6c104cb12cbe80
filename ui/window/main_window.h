#pragma once

#include "window/home_page.h"
#include "window/parts.h"

#include <QMainWindow>

class QVBoxLayout;

namespace sf {
class DockArea;
class HistoryBar;
class InputRouter;
class NoticeBar;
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

    /// Shows the home page if this is the first start.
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
    /// Shows those of the bars, the docks and the home page that belong to what is going on.
    void arrange();
    void showHome();
    void showYou();
    /// Shows a page in place of the game, until anything else is asked for.
    void cover(QWidget* page, Action action);
    void uncover();
    void startMode(const Setup& preset);
    void makeReviewScreen();
    void connectBoard();
    void connectHistoryBar();
    void updateTitle();
    void rememberLayout();

    Parts m_parts;
    InputRouter* m_input;
    TopBar* m_top = nullptr;
    NoticeBar* m_notices = nullptr;
    Stage* m_stage = nullptr;
    DockArea* m_docks = nullptr;
    HistoryBar* m_history = nullptr;
    QVBoxLayout* m_body = nullptr;
    PuzzleBar* m_puzzle = nullptr;    ///< Made when it is first needed.
    ReviewScreen* m_review = nullptr; ///< Likewise.
    QWidget* m_cover = nullptr;
    Action m_coverAction = Action::Home; ///< Home or You, while it is on show.
};
} // namespace sf
