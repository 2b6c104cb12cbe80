#pragma once

#include "window/parts.h"

#include <QMainWindow>

namespace sf {
class DockArea;
class HistoryBar;
class InputRouter;
class Stage;
class TopBar;

/// Owns the parts of the program, lays out their widgets, and joins the two.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Parts& parts() { return m_parts; }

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
    void addDocks();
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
};
} // namespace sf
