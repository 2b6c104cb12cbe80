#include "support/videos.h"

#include "support/support.h"

namespace sf::test {
void makeVideo(QStringList arguments)
{
    const QString path = arguments.takeLast();
    const Outcome outcome =
        runProgram("ffmpeg", QStringList{"-v", "error"} + arguments +
                                     (arguments.contains("copy")
                                          ? QStringList()
                                          : QStringList{"-c:v", "libx264", "-preset", "ultrafast"})
                                 << path);
    QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
}
} // namespace sf::test
