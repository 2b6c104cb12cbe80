#pragma once

#include "session/context.h"

#include <QMainWindow>

namespace sf {
class NoticeBar;
class Stage;

/// Owns the parts of the program and wires them together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    const Context& context() const { return m_context; }

    bool open(const QString& path);
    void startGame(const Setup& setup, const QString& seed);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    GameEngine m_engine;
    Document m_document;
    Preferences m_preferences;
    Commands m_commands;
    Context m_context;
    Stage* m_stage;
    NoticeBar* m_notices;
};
} // namespace sf
