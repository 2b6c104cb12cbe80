#pragma once

#include "panels/stage.h"
#include "session/opening.h"
#include "support/fake_time.h"
#include "support/support.h"
#include "window/main_window.h"
#include "window/notice_bar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>

namespace sf::test {
/// The real main window, on a clock that the test drives.
struct Rig {
    Rig();

    template <typename Widget>
    Widget* find() const
    {
        return window.findChild<Widget*>();
    }

    template <typename Widget>
    Widget* named(const QString& accessibleName) const
    {
        for (Widget* widget : window.findChildren<Widget*>())
            if (widget->accessibleName() == accessibleName)
                return widget;
        qFatal("no widget is named %s", qPrintable(accessibleName));
    }

    const GameState& state() const { return engine.state(); }

    /// The newest notice.
    QString notice() const
    {
        const QList<Notices::Notice> all = session.notices().toShow();
        return all.isEmpty() ? QString() : all.last().text;
    }

    QString message() const { return find<MessageCard>()->text(); }

    void trigger(Action action) const { parts.commands[action]->trigger(); }

    void start(Rules rules, int level = 1) const
    {
        session.startGame(setupOf(rules, level), "123456", Session::Start::AtOnce);
    }

    bool open(const QString& path) const { return openAndWait(session, path); }

    /// In Debug mode.
    void openMovie() const
    {
        open(testData("movies/a19_short.fm2"));
        session.setMode(Mode::Debug);
    }

    void showDock(const QString& title) const;
    /// Answers the next dialog that opens.
    void onDialog(const std::function<void(QDialog*)>& answer) const;

    MainWindow window;
    Parts& parts = window.parts();
    Session& session = parts.session;
    GameEngine& engine =
        const_cast<GameEngine&>(session.engine()); ///< Tests may drive it directly.
    FakeTime time{engine.clock()};
    Playfield* board = find<Playfield>();
};

/// To whichever widget has the keyboard.
void type(int key, Qt::KeyboardModifiers modifiers = {});
/// A key as X11 reports it, with the code of its place.
void sendKey(QEvent::Type type, int key, quint32 scanCode = 0, Qt::KeyboardModifiers modifiers = {},
             bool repeated = false);
void drag(QWidget* widget, const QList<QPointF>& path, Qt::MouseButton button = Qt::LeftButton);
} // namespace sf::test
