#include "cli/command.h"
#include "formats/json.h"
#include "insights/portrait.h"
#include "storage/backlog.h"
#include "storage/stored_hand.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sf::cli {
namespace {
qint64 startOf(const Call& call)
{
    if (!call.has("since"))
        return 0;
    // Only an order with the year first cannot be misread.
    const QString text = call.text("since").trimmed().replace(u'/', u'-').replace(u'.', u'-');
    for (const QDate date :
         {QDate::fromString(text, "yyyy-M-d"), QDate::fromString(text, "d MMM yyyy"),
          QDate::fromString(text, "d MMMM yyyy")})
        if (date.isValid())
            return date.startOfDay().toMSecsSinceEpoch();
    throw UsageError(
        QObject::tr("--since takes a date such as 2026-12-31, not \"%1\"").arg(call.text("since")));
}

QJsonObject toJson(const Insight& insight)
{
    constexpr std::size_t mostExamples = 10;
    const Weakness& weakness = insight.weakness;
    QJsonArray examples;
    for (const Example& example :
         std::span(weakness.examples).first(std::min(weakness.examples.size(), mostExamples)))
        examples << QJsonObject{{"id", example.game}, {"number", example.occasion.number}};
    return {{"key", weakness.habit->key},
            {"text", insight.text()},
            {"count", weakness.here.faults},
            {"chances", weakness.here.chances},
            {"examples", examples}};
}

void print(const Portrait& portrait)
{
    QJsonObject endings;
    for (const auto& [kind, count] : portrait.endings)
        endings[wordFor(kind, endingWords)] = count;
    QJsonArray findings;
    for (const Insight& insight : portrait.weaknesses)
        findings << toJson(insight);
    QJsonObject json{{"rules", portrait.rules},
                     {"mode", portrait.mode},
                     {"games", static_cast<int>(portrait.dots.size())},
                     {"figures", portrait.records.figures},
                     {"records", portrait.records.bests},
                     {"endings", endings},
                     {"unreviewed", portrait.unreviewed},
                     {"findings", findings}};
    if (portrait.strength)
        json["strength"] = portrait.strength->text();
    if (!portrait.whyNone.isEmpty())
        json["note"] = portrait.whyNone;
    printJson(json);
}

void printInsights(const Call& call)
{
    const qint64 since = startOf(call);
    if (!QFileInfo::exists(Library::defaultPath()))
        return;
    Library library(Library::defaultPath());
    library.completeOldGames();
    if (QStringList problems; call.has("review")) {
        int all = 0;
        studyLibrary(library, Coach(), storedHandChoice(problems), [&all](int waiting) {
            all = std::max(all, waiting);
            showProgress(all - waiting, std::max(all, 1));
        });
    }
    for (Career& career : library.studies().careers(since))
        print(portraitOf(library.studies().withOccasions(std::move(career))));
}
} // namespace

Command insightsCommand()
{
    return {
        "insights",
        {},
        QObject::tr("Print a JSON line for each mode that you play: figures, records and habits."),
        {{"since", QObject::tr("Leave out the games before this day."), "DATE"},
         {"review", QObject::tr("First review the games that are waiting for the coach.")}},
        printInsights};
}
} // namespace sf::cli
