#include "cli/command.h"
#include "formats/text.h"
#include "pictures/screenshot.h"
#include "storage/files.h"
#include "storage/imports.h"

namespace sf::cli {
namespace {
void convert(const Call& call)
{
    const QString path = call.argument(1);
    const std::optional<FileFormat> format = formatOfName(path);
    if (!format)
        throw UsageError(
            QObject::tr("%1: the name must end in .sfr, .fm2, .fumen or .txt").arg(path));
    const QString source = call.argument(0);
    const InputFile file = at(source, [&] { return inputFileAt(source); });
    const std::optional<AnyFile> any =
        at(source, [&] { return unlessPicture(file, showProgress); });
    const Content content =
        any ? call.content(*any)
            : at(source, [&] { return pictures::readScreenshot(file.storedBytes()); });
    at(path, [&] { writeFile(path, writeAny(content, *format)); });
}
} // namespace

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            QObject::tr("Write a file in the format that OUT's ending names."),
            gameOptions(),
            convert};
}
} // namespace sf::cli
