#pragma once

#include "session/session.h"
#include "settings/settings.h"

#include <QMainWindow>

namespace sf {
/// The docks round the stage. Each belongs to some modes, and is built when it is first seen.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    enum class Dock : std::uint8_t {
        Editor,
        Memory,
        Inputs,
        Branches,
        Breaks,
        Coach,
        Clears,
        Pages,
        Puzzle
    };

    DockArea(Session& session, QWidget* stage);
    void add(Dock dock, const QString& title, const QList<Mode>& modes,
             std::function<QWidget*()> build);
    /// Lays the docks out as they were last time. Call it once all have been added.
    void restore(const Settings& settings);
    void remember(Settings& settings) const;
    /// The dock's body, built now if need be.
    QWidget* body(Dock dock);
    /// Brings a dock to the front, changing the mode if it has no place in the current one.
    QWidget* reveal(Dock dock);

private:
    struct Entry {
        QDockWidget* frame;
        QList<Mode> modes;
        std::function<QWidget*()> build;
        QWidget* body = nullptr;
    };

    void followMode();

    Session& m_session;
    std::map<Dock, Entry> m_docks;
    std::map<Mode, Dock> m_frontmost;
    bool m_switching = false;
};
} // namespace sf
