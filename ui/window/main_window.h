#pragma once

#include "qt/coach_service.h"
#include "session/file_controller.h"

#include <QMainWindow>

namespace sf {
class DockArea;
class InputRouter;
class NoticeBar;
class PositionCommands;
class Stage;

/// Owns the parts of the program and wires them together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    const Context& context() const { return m_context; }

    FileController& files() const { return *m_files; }

    LibraryService& library() { return m_library; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildLayout();
    void addDocks();
    void addCoach();
    void connectNotices();
    void connectCommands();
    void followPreferences();
    void updateTitle();
    void editKeys();
    void showKeys();
    void showLibrary();

    GameEngine m_engine;
    Document m_document;
    Preferences m_preferences;
    Commands m_commands;
    Context m_context;
    LibraryService m_library;
    CoachService m_coach;
    Autosaver* m_autosaver;
    FileController* m_files;
    PositionCommands* m_positions;
    InputRouter* m_input;
    Stage* m_stage = nullptr;
    DockArea* m_docks = nullptr;
    NoticeBar* m_notices = nullptr;
};
} // namespace sf
