#include "review_library.h"

#include "formats/text.h"
#include "platform/system.h"
#include "storage/backlog.h"
#include "storage/stored_hand.h"

#include <QFileInfo>

#include <iostream>

namespace sf {
int reviewLibrary()
{
    platform::lowerPriority();
    QStringList ignored; // The window tells of any trouble with the settings.
    const HandChoice hands = storedHandChoice(ignored);
    try {
        if (!QFileInfo::exists(Library::defaultPath()))
            return 0;
        Library library(Library::defaultPath());
        studyLibrary(library, Coach(), hands, [](int waiting) {
            // The window that started it may have been killed.
            if (!(std::cout << waiting << std::endl))
                fail(QObject::tr("standard output: cannot be written"));
        });
        return 0;
    } catch (const Error& error) {
        std::cerr << "stackframe: " << error.what() << '\n';
        return 1;
    }
}
} // namespace sf
