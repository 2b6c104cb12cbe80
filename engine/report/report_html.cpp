#include "report/report_html.h"

#include "formats/summary.h"
#include "report/diagram.h"
#include "report/words.h"

#include <QObject>

namespace sf {
namespace {
constexpr const char* pageStyle =
    "body{background:#131419;color:#e8eaf0;font:15px/1.45 "
    "Inter,system-ui,sans-serif;max-width:960px;margin:24px auto;padding:0 12px}"
    "section{background:#1c1e27;border-radius:10px;padding:14px 20px;margin:12px "
    "0}h1,h2{margin:4px 0}h2{font-size:17px}"
    "small,th,figcaption{color:#9095a8;font-weight:400}td,th{padding:2px "
    "10px;text-align:right}td:first-child{text-align:left;padding-left:0}"
    "figure,table{display:inline-block;vertical-align:top;margin:8px 16px 8px "
    "0}text{text-anchor:middle;font-size:11px;fill:#9095a8}text.number{fill:#0b0c10;font-weight:"
    "700}";
constexpr const char* playedColour = "#5aa9ff";
constexpr const char* bestColour = "#5ccb6b";

/// Every text reaches the page through this.
QString element(const char* name, const QString& text)
{
    return QString("<%1>%2</%1>").arg(name, text.toHtmlEscaped());
}

QString tableElement(const QList<QStringList>& rows)
{
    QString html = "<table>";
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row)
            html += element(&row == rows.constData() ? "th" : "td", cell);
        html += "</tr>";
    }
    return html + "</table>";
}

QString boardElement(const Diagram& diagram, int top, const char* colour, const QString& caption)
{
    constexpr int side = 20;
    const int width = side * diagram.columns();
    const int height = side * (diagram.floor() - top);
    QString svg =
        QString(
            R"(<svg width="%1" height="%2"><rect width="%1" height="%3" rx="4" fill="#0b0c10"/>)")
            .arg(width)
            .arg(height + side)
            .arg(height);
    const auto write = [&](Point cell, const QString& text, const char* kind) {
        svg += QString(R"(<text x="%1" y="%2" class="%3">%4</text>)")
                   .arg(side * cell.x + side / 2)
                   .arg(side * (cell.y - top) + 14)
                   .arg(kind, text);
    };
    for (int x = 0; x < diagram.columns(); ++x) {
        write({x, diagram.floor()}, QString::number(x + 1), "");
        for (int y = top; y < diagram.floor(); ++y) {
            const int content = diagram.at({x, y});
            if (content != Diagram::empty)
                svg +=
                    QString(
                        R"(<rect x="%1" y="%2" width="18" height="18" rx="2" fill="%3" opacity="%4"/>)")
                        .arg(side * x + 1)
                        .arg(side * (y - top) + 1)
                        .arg(content == Diagram::stack ? "#4b4f60" : colour,
                             content > 1 ? ".6" : "1");
            if (diagram.carriesNumber({x, y}))
                write({x, y}, QString::number(content), "number");
            else if (diagram.isHole({x, y}))
                write({x, y}, "×", "");
        }
    }
    return "<figure>" + element("figcaption", caption) + svg + "</svg></figure>";
}

QString graphElement(const Report& report)
{
    if (report.graph.size() < 2)
        return {};

    QString points;
    QString marks;
    for (const Report::Sample& sample : report.graph) {
        const double x =
            12 + 896.0 * (sample.frame - report.graph.front().frame) /
                     std::max(report.graph.back().frame - report.graph.front().frame, 1);
        const double y =
            168 - 156 * (sample.value - report.graphLow) / (report.graphHigh - report.graphLow);
        points += QString("%1,%2 ").arg(x, 0, 'f', 1).arg(y, 0, 'f', 1);
        if (const auto moment = std::ranges::find(report.episodes, sample.frame, &Verdict::frame);
            moment != report.episodes.end())
            marks +=
                QString(
                    R"(<circle cx="%1" cy="%2" r="9" fill="#ee5a60"/><text x="%1" y="%2" dy="4" class="number">%3</text>)")
                    .arg(qRound(x))
                    .arg(qRound(y))
                    .arg(moment - report.episodes.begin() + 1);
    }
    return "<section>" + element("small", report.graphTitle) +
           QString(
               R"(<svg viewBox="0 0 920 180"><polyline points="%1" fill="none" stroke="%2" stroke-width="2"/>%3</svg></section>)")
               .arg(points, playedColour, marks);
}

QString roundElement(const Report& report, Frame last)
{
    QString html;
    for (const Report::Side& side : report.sides) {
        const auto xOf = [last](Frame frame) { return 12 + qRound(896.0 * frame / last); };
        QString points;
        for (const auto& [frame, height] : side.heights)
            points += QString("%1,%2 ").arg(xOf(frame)).arg(96 - 4 * std::min(height, 23.0));
        QString bars;
        for (const auto& [frame, rows] : side.attacks)
            bars += QString("M%1 96v-%2").arg(xOf(frame)).arg(4 * std::min(rows, 23.0));
        html +=
            element("small",
                    QObject::tr("%1: the stack's height, and attacks as bars").arg(side.name)) +
            QString(
                R"(<svg viewBox="0 0 920 100"><path d="%1" stroke="#f0b44c" stroke-width="3"/><polyline points="%2" fill="none" stroke="%3" stroke-width="2"/></svg>)")
                .arg(bars, points, playedColour);
    }
    return html.isEmpty() ? html : "<section>" + html + "</section>";
}

QString momentElement(const Timeline& timeline, const Review& review, const Verdict& verdict,
                      int rank)
{
    const GameState state = stateOfChoice(timeline, verdict.frame);
    const Lesson lesson = lessonOf(state, verdict, review.unit, review.hand);
    const Diagram played(state.memory, playedWay(verdict), lesson.piecesToShow);
    const Diagram best(state.memory, bestWay(verdict), lesson.piecesToShow);
    const int top = commonTopRow({played, best}, 8);
    QList<QStringList> rows{{{}, QObject::tr("You"), QObject::tr("Better")}};
    for (const Lesson::Row& row : lesson.table)
        rows << QStringList{row.name, row.played, row.best};
    return "<section>" + element("small", QString("%1. %2").arg(rank).arg(momentTitle(verdict))) +
           element("h2", lesson.headline) +
           element(
               "p",
               QStringList{lesson.cause, lesson.better, lesson.cost + u'.'}.join(u' ').trimmed()) +
           boardElement(played, top, playedColour, QObject::tr("You played")) +
           boardElement(best, top, bestColour, QObject::tr("Better")) +
           (rows.size() > 1 ? tableElement(rows) : QString()) + "</section>";
}
} // namespace

QByteArray writeReportPage(const Game& game, const Review& review, std::span<const Review> usual)
{
    const Report report = reportOf(game, review, usual);
    const Summary summary = summaryOf(game);
    const QString title =
        summary.source.isEmpty() ? summary.mode : summary.mode + " · " + summary.source;
    QString html =
        R"(<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">)" +
        element("title", title) + "<style>" + pageStyle + "</style><section>" +
        element("small", title) + element("h1", report.result) + element("small", report.details) +
        element("h2", report.summary) + element("p", report.ending.cause) +
        (report.table.isEmpty() ? QString() : tableElement(report.table)) + "</section>" +
        graphElement(report) + roundElement(report, game.timeline().last());
    int rank = 0;
    for (const Verdict& moment : report.episodes)
        html += momentElement(game.timeline(), review, moment, ++rank);
    return (html + element("small", costNote(game.setup(), review.hand)) + "</html>\n").toUtf8();
}
} // namespace sf
