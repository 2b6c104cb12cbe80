#pragma once

#include <QObject>
#include <QStringList>

namespace sf {
/// The answers to "Which side is yours?", by the side's number: neither, and then from the left.
inline QStringList sideAnswers(int sides)
{
    if (sides == 2)
        return {QObject::tr("&Neither"), QObject::tr("&Left"), QObject::tr("&Right")};
    QStringList answers{QObject::tr("&None")};
    for (int side = 1; side <= sides; ++side)
        answers << QObject::tr("&%1 from the left").arg(side);
    return answers;
}
} // namespace sf
