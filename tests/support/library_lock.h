#pragma once

#include "storage/library.h"

namespace sf::test {
/// While it lives, the library is held as by another program that is writing to it.
class LibraryLock {
public:
    LibraryLock()
    {
        const Library made(Library::defaultPath());
        m_database.run("BEGIN IMMEDIATE");
    }

private:
    Database m_database{Library::defaultPath()};
};
} // namespace sf::test
