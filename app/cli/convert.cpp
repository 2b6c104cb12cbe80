#include "cli/command.h"
#include "formats/fm2.h"
#include "formats/recording.h"
#include "formats/text.h"
#include "storage/files.h"

#include <QFileInfo>

namespace sf::cli {
namespace {
void convert(const Call& call)
{
    const QString path = call.argument(1);
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!QStringList{"sfr", "fm2"}.contains(ending))
        throw UsageError(QObject::tr("%1: the name must end in .sfr or .fm2").arg(path));
    const Game game = call.game();
    at(path, [&] { writeFile(path, ending == "sfr" ? writeRecording(game) : writeFm2(game)); });
}
} // namespace

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            QObject::tr("Write a game in the format that OUT's ending names."),
            {},
            convert};
}
} // namespace sf::cli
