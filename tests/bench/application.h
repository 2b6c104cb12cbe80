#pragma once

#include <QApplication>

#include <array>
#include <functional>
#include <string>

namespace sf::bench {
/// QApplication keeps a reference to its argument count.
struct Application {
    int count = 1;
    std::string name = "stackframe-bench";
    std::array<char*, 1> arguments{name.data()};
    QApplication application{count, arguments.data()};
};

inline void runUntil(const std::function<bool()>& isThere)
{
    while (!isThere())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}
} // namespace sf::bench
