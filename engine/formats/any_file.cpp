#include "formats/any_file.h"

#include "formats/fm2.h"
#include "formats/recording.h"
#include "formats/text.h"

namespace sf {
LoadedGame readGame(const QByteArray& file)
{
    const QByteArray bytes = withoutByteOrderMark(file);
    if (bytes.startsWith("PK\3\4"))
        fail(QObject::tr(
            "this is a zip archive, perhaps a BizHawk BK2 movie; only FCEUX movies can be read"));
    if (bytes.left(4096).trimmed().startsWith('{'))
        return readRecording(bytes);
    if (looksLikeFm2(bytes))
        return readFm2(bytes);
    fail(QObject::tr("line 1: this is not a recording or an FM2 movie"));
}
} // namespace sf
