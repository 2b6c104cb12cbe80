#include "review/report_html.h"

#include "formats/summary.h"
#include "review/html_drawing.h"
#include "review/words.h"

#include <QObject>

namespace sf {
namespace {
using html::element;

constexpr const char* pageStyle =
    "body{background:#131419;color:#e8eaf0;font:15px/1.45 "
    "Inter,system-ui,sans-serif;max-width:960px;margin:16px auto;padding:0 8px}"
    "section{background:#1c1e27;border-radius:10px;padding:14px;margin:12px 0;overflow-x:auto}"
    "h1,h2,p{margin:4px "
    "0}h2{font-size:17px}small,th,figcaption,dt{color:#9095a8;font-weight:400;font-size:13px}"
    "td,th{padding:2px "
    "min(6px,.9vw);text-align:right}td:first-child{text-align:left;padding-left:0}"
    "dl,.boards,nav{display:flex;gap:6px 14px;margin:8px "
    "0}dl{flex-wrap:wrap}dd{margin:0;font-weight:700;height:24px}"
    "dd svg{height:16px;margin:4px 6px 0 0}.alarm{color:#ee5a60}figure{margin:0;flex:0 1 "
    "220px}figure+figure+figure{flex-basis:90px}"
    "button{background:#2b2e3b;color:inherit;border:0;border-radius:6px;font:inherit;padding:8px "
    "14px}input{flex:1;min-width:0}"
    "text{text-anchor:middle;fill:#9095a8}.cells{stroke-width:.9;stroke-dasharray:.9 .1}";

/// Shows the template of the piece that the slider is at. The page has no other script.
constexpr const char* stepperScript =
    "const all=[...document.querySelectorAll('template')],at=document.getElementById('at');"
    "function "
    "show(to){at.value=to;document.getElementById('piece').replaceChildren(all[at.value].content."
    "cloneNode(true))}"
    "function step(by){show(+at.value+by)}"
    "function nextMistake(){const "
    "to=all.findIndex((t,i)=>i>at.value&&t.className);show(to<0?all.findIndex(t=>t.className):to)}"
    "at.oninput=()=>step(0);onkeydown=e=>{const "
    "by={ArrowLeft:-1,ArrowRight:1}[e.key];if(by&&e.target!=at)step(by)};show(0)";

QString tableElement(const QList<QStringList>& rows)
{
    QString html;
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row)
            html += element(&row == rows.constData() ? "th" : "td", cell);
    }
    return rows.size() > 1 ? "<table>" + html + "</table>" : QString();
}

QString surroundingsElement(const Surroundings& surroundings)
{
    QString html;
    for (const Surroundings::Tray& tray : surroundings.trays) {
        html += "<div>" + element("dt", tray.name) + "<dd>";
        for (const Piece piece : tray.pieces)
            html += html::pieceDrawing(piece);
        html += "</div>";
    }
    for (const Surroundings::Counter& counter : surroundings.counters)
        html += (counter.isAlarming ? "<div class=alarm>" : "<div>") + element("dt", counter.name) +
                element("dd", counter.value) + "</div>";
    return "<dl>" + html + "</dl>";
}

QString boardsElement(const Lesson& lesson, int fewestRows)
{
    const int top = commonTopRow({lesson.played, lesson.best}, fewestRows);
    const auto figure = [](const QString& caption, const QString& drawing) {
        return "<figure>" + element("figcaption", caption) + drawing + "</figure>";
    };
    QString html = figure(QObject::tr("You played"),
                          html::boardDrawing(lesson.played, top, html::playedColour));
    html += lesson.cost.isEmpty() ? "<figure></figure>"
                                  : figure(QObject::tr("Better"),
                                           html::boardDrawing(lesson.best, top, html::bestColour));
    if (const std::optional<Diagram>& other = lesson.surroundings.opponent)
        html += figure(lesson.surroundings.opponentCaption,
                       html::boardDrawing(*other, commonTopRow({*other}, 20), html::playedColour));
    return surroundingsElement(lesson.surroundings) + "<div class=boards>" + html + "</div>";
}

QString wordsElement(const Lesson& lesson)
{
    return element("h2", lesson.headline) +
           element("p", lesson.cost.isEmpty() ? lesson.detail : lesson.explanation());
}

/// Every piece of the game, of which one at a time is shown.
QString stepperElement(const Timeline& timeline, const Review& review,
                       std::span<const Episode> episodes)
{
    QString pieces;
    for (const Verdict& verdict : review.verdicts) {
        const Lesson lesson = lessonOf(timeline, verdict, review.hand);
        const Episode* episode = episodeAround(episodes, verdict.number);
        const bool isStop =
            episode != nullptr && episode->teaches && episode->first.number == verdict.number;
        pieces += (isStop ? "<template class=stop>" : "<template>") +
                  element("small", lesson.title) + boardsElement(lesson, 20) +
                  wordsElement(lesson) + "</template>";
    }
    const auto button = [](const char* action, const QString& text, const QString& name) {
        return QString(R"(<button onclick="%1" aria-label="%2">%3</button>)")
            .arg(action, name.toHtmlEscaped(), text.toHtmlEscaped());
    };
    return "<section>" + element("h2", QObject::tr("Step through the game")) + "<nav>" +
           button("step(-1)", "‹", QObject::tr("Previous piece")) +
           QString(R"(<input id="at" type="range" value="0" max="%1">)")
               .arg(review.verdicts.size() - 1) +
           button("step(1)", "›", QObject::tr("Next piece")) +
           (pieces.contains("class=stop")
                ? button("nextMistake()", QObject::tr("Mistake ›"), QObject::tr("Next mistake"))
                : QString()) +
           R"(</nav><div id="piece" style="min-height:640px"></div></section>)" + pieces +
           "<script>" + stepperScript + "</script>";
}

/// It leaves the first section open.
QString pageStart(const QString& title, const QString& result, const QStringList& details,
                  const QString& summary)
{
    return R"(<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">)" +
           element("title", title) + "<style>" + pageStyle + "</style><section>" +
           element("small", title) + element("h1", result) + element("small", details.join(" · ")) +
           element("h2", summary);
}

QString cardElement(const Report::Card& card)
{
    return "<section>" + element("small", card.title) + wordsElement(card.lesson) +
           boardsElement(card.lesson, 8) + element("small", card.lesson.cost) +
           tableElement(card.lesson.table) + "</section>";
}

QString finesseElement(const FinesseMap& map)
{
    QList<QStringList> rows{{{}, "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}};
    for (const Tetromino type : tetrominoes) {
        rows << QStringList{QString(letterOf(type))};
        for (const int presses : map.needless[indexOf(type)])
            rows.last() << (presses > 0 ? QString::number(presses) : "·");
    }
    QString html =
        element("small", QObject::tr("Needless presses by piece and column")) + tableElement(rows);
    for (const FinesseMap::Route& route : map.routes)
        html +=
            element("h2", route.heading) + element("p", route.used) + element("p", route.fewest);
    return "<section>" + html + "</section>";
}
} // namespace

QByteArray writeMatchPage(const MatchReport& report)
{
    QString html = pageStart(QObject::tr("Match"), report.result, report.details, report.summary) +
                   tableElement(report.table) + "</section>";
    if (report.lesson)
        html += cardElement(*report.lesson);
    for (const MatchReport::Round& round : report.rounds)
        html += "<section>" +
                element("h2", QObject::tr("Round %1: %2").arg(round.number).arg(round.brief)) +
                element("p", round.ending.story) + html::chartDrawing(round.chart) + "</section>";
    return (html + "</html>\n").toUtf8();
}

QByteArray writeReportPage(const Game& game, const Review& review, const OtherGames& others)
{
    const Report report = reportOf(game, review, others);
    const Summary summary = summaryOf(game);
    QString html =
        pageStart(summary.source.isEmpty() ? summary.mode : summary.mode + " · " + summary.source,
                  report.result, report.details, report.summary) +
        element("p", report.ending.story) + tableElement(report.table) + "</section>";
    for (const Chart& chart : report.charts)
        html += "<section>" + html::chartDrawing(chart) + "</section>";
    if (report.finesse)
        html += finesseElement(*report.finesse);
    for (const Report::Card& card : report.cards)
        html += cardElement(card);
    if (!summary.doubtful && !review.verdicts.empty())
        html += stepperElement(game.timeline(), review, episodesOf(review));
    return (html + element("small", report.costNote) + "</html>\n").toUtf8();
}
} // namespace sf
