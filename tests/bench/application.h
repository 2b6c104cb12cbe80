#pragma once

#include <QApplication>

#include <array>
#include <string>

namespace sf::bench {
/// QApplication keeps a reference to its argument count.
struct Application {
    int count = 1;
    std::string name = "stackframe-bench";
    std::array<char*, 1> arguments{name.data()};
    QApplication application{count, arguments.data()};
};
} // namespace sf::bench
