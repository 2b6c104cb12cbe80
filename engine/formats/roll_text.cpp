#include "formats/roll_text.h"

#include "formats/recording/button_text.h"
#include "formats/text.h"
#include "history/queries.h"
#include "rules/rules.h"

#include <QRegularExpression>

#include <cmath>

namespace sf {
Frame frameNamed(const QString& text, const History& history)
{
    static const QRegularExpression numbered(R"(^(f|frame|p|piece|#)?\s*(\d[\d,]{0,9})$)");
    static const QRegularExpression timed(
        R"(^(?:(?:(\d{1,2}):)?(\d{1,4}):)?(\d{1,5}(?:\.\d*)?)\s*s?$)");
    const QString typed = text.trimmed().toLower();
    double frame = 0;
    if (const QRegularExpressionMatch match = numbered.match(typed); match.hasMatch()) {
        frame = match.captured(2).remove(u',').toDouble();
        if (match.hasCaptured(1) && !typed.startsWith(u'f')) {
            const std::optional<Frame> spawn =
                frameOfPiece(history, static_cast<int>(std::min(frame, 1e9)));
            if (!spawn)
                fail(QObject::tr("The game has pieces 1 to %1")
                         .arg(history.lastState().tally.pieces));
            return *spawn;
        }
    } else if (const QRegularExpressionMatch time = timed.match(typed); time.hasMatch()) {
        const double seconds = 3600 * time.captured(1).toDouble() +
                               60 * time.captured(2).toDouble() + time.captured(3).toDouble();
        frame = history.first() + std::round(seconds * traitsOf(history.setup()).frameRate);
    } else {
        fail(QObject::tr("Type a frame such as 1234, a piece such as p57, or a time such as 1:23"));
    }
    if (frame < history.first() || frame > history.last())
        fail(QObject::tr("The game runs from frame %1 to frame %2")
                 .arg(history.first())
                 .arg(history.last()));
    return static_cast<Frame>(frame);
}

std::vector<Buttons> readPastedButtons(const QString& text)
{
    static const QRegularExpression movieLine(R"(^\s*\|\d+\|([^|\r\n]{8})\|)",
                                              QRegularExpression::MultilineOption);
    if (text.size() > 16 * qsizetype{maxFrames})
        fail(QObject::tr("the text is longer than any game's buttons"));
    std::vector<Buttons> frames;
    for (auto lines = movieLine.globalMatch(text); lines.hasNext() && frames.size() < maxFrames;) {
        const QString columns = lines.next().captured(1);
        Buttons& buttons = frames.emplace_back();
        for (int column = 0; column < columns.size(); ++column)
            if (columns[column] != u'.' && columns[column] != u' ')
                buttons |= allButtonNames[column].button;
    }
    if (frames.empty())
        frames = readButtons(
            text.simplified().remove(u' ').remove(QChar::ByteOrderMark).toUpper().toLatin1(),
            maxFrames);
    if (frames.empty())
        fail(QObject::tr("there are no frames in the text"));
    return frames;
}
} // namespace sf
