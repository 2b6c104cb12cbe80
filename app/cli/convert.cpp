#include "cli/command.h"
#include "formats/text.h"
#include "pictures/screenshot.h"
#include "storage/files.h"
#include "storage/imports.h"

namespace sf::cli {
namespace {
Scene sceneInPicture(const Call& call, const InputFile& file)
{
    const QString source = call.argument(0);
    const std::optional<int> board =
        call.has("game") ? std::optional(static_cast<int>(call.number("game", 1, 1'000'000, 1) - 1))
                         : std::nullopt;
    QStringList warnings;
    Scene scene =
        at(source, [&] { return pictures::readScreenshot(file.storedBytes(), board, warnings); });
    printWarnings(source, warnings);
    return scene;
}

void convert(const Call& call)
{
    const QString path = call.argument(1);
    const std::optional<FileFormat> format = formatOfName(path);
    if (!format)
        throw UsageError(
            QObject::tr("%1: the name must end in .sfr, .fm2, .fumen or .txt").arg(path));
    call.requireNotTheInput(path);
    const QString source = call.argument(0);
    const InputFile file = at(source, [&] { return inputFileAt(source); });
    const std::optional<AnyFile> any =
        at(source, [&] { return unlessPicture(file, showProgress); });
    const Content content = any ? call.content(*any) : sceneInPicture(call, file);
    writeOutput(path, at(path, [&] { return writeAny(content, *format); }));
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
