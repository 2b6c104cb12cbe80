#include "review/findings/finding.h"

#include <QList>

namespace sf {
Findings allFindings()
{
    Findings all;
    for (const auto group :
         {clearFindings, holeFindings, shapeFindings, attackFindings, garbageFindings})
        for (const Finding& finding : group())
            all.push_back(&finding);
    return all;
}

const Finding* findingNamed(std::string_view key)
{
    static const Findings all = allFindings();
    const auto found = std::ranges::find(all, key, &Finding::key);
    return found != all.end() ? *found : nullptr;
}

Findings findingsNamed(const char* keys)
{
    Findings findings;
    for (const QByteArray& key : QByteArray(keys).split(' ')) {
        findings.push_back(findingNamed(key.constData()));
        if (findings.back() == nullptr)
            qFatal("there is no finding %s", key.constData());
    }
    return findings;
}
} // namespace sf
