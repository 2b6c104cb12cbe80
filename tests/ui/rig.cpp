#include "ui/rig.h"

#include <QTabBar>

namespace sf::test {
Rig::Rig()
{
    parts.preferences.change([](Settings& settings) { settings.askedWhoYouAre = true; });
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not become active");
}

void Rig::showDock(const QString& title) const
{
    if (session.mode() != Mode::Edit)
        session.setMode(Mode::Debug);
    QCoreApplication::processEvents();
    for (QTabBar* tabs : window.findChildren<QTabBar*>())
        for (int index = 0; index < tabs->count(); ++index)
            if (tabs->isVisible() && tabs->tabText(index) == title)
                tabs->setCurrentIndex(index);
    QCoreApplication::processEvents();
}

void Rig::onDialog(const std::function<void(QDialog*)>& answer) const
{
    QTimer::singleShot(0, &window, [this, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            answer(dialog);
        else
            onDialog(answer);
    });
}

void type(int key, Qt::KeyboardModifiers modifiers)
{
    sendKey(QEvent::KeyPress, key, 0, modifiers);
    sendKey(QEvent::KeyRelease, key, 0, modifiers);
}

void sendKey(QEvent::Type type, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers,
             bool repeated)
{
    QKeyEvent event(type, key, modifiers, scanCode, 0, 0, {}, repeated);
    if (QWidget* focus = QApplication::focusWidget())
        QApplication::sendEvent(focus, &event);
}

void drag(QWidget* widget, const QList<QPointF>& path, Qt::MouseButton button)
{
    const auto send = [&](QEvent::Type type, QPointF place, Qt::MouseButton changed,
                          Qt::MouseButtons held) {
        QMouseEvent event(type, place, widget->mapToGlobal(place), changed, held, {});
        QApplication::sendEvent(widget, &event);
    };
    send(QEvent::MouseButtonPress, path.first(), button, button);
    for (const QPointF place : path.mid(1))
        send(QEvent::MouseMove, place, Qt::NoButton, button);
    send(QEvent::MouseButtonRelease, path.last(), button, {});
}
} // namespace sf::test
