#include "formats/fumen/fumen.h"

#include "cli/command.h"
#include "formats/text.h"

#include <QFile>
#include <QJsonDocument>

#include <iostream>

namespace sf::cli {
namespace {
void decodeFumen(const Call& call)
{
    QByteArray text = call.argument(0).toUtf8();
    if (QFile input; text == "-" && input.open(stdin, QIODevice::ReadOnly))
        text = withoutByteOrderMark(input.read(maxFumenLength + 1));
    QStringList warnings;
    const Fumen pages = at(QObject::tr("fumen"), [&] { return readFumen(text, warnings); });
    printWarnings(QObject::tr("fumen"), warnings);
    std::cout << QJsonDocument(toJson(pages)).toJson(QJsonDocument::Compact).constData() << '\n';
}
} // namespace

Command fumenCommand()
{
    return {"fumen",
            {"TEXT"},
            QObject::tr("Print a fumen's pages as JSON; - reads standard input."),
            {},
            decodeFumen};
}
} // namespace sf::cli
