#include "cli/command.h"
#include "formats/text.h"
#include "storage/files.h"

namespace sf::cli {
namespace {
void convert(const Call& call)
{
    const QString path = call.argument(1);
    const std::optional<FileFormat> format = formatOfName(path);
    if (!format)
        throw UsageError(
            QObject::tr("%1: the name must end in .sfr, .fm2, .fumen or .txt").arg(path));
    const Content content = call.content();
    at(path, [&] { writeFile(path, writeAny(content, *format)); });
}
} // namespace

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            QObject::tr("Write a file in the format that OUT's ending names."),
            {gameOption()},
            convert};
}
} // namespace sf::cli
