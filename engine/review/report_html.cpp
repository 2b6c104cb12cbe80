#include "review/report_html.h"

#include "formats/summary.h"
#include "review/diagram.h"
#include "review/words.h"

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

QString chartElement(const Chart& chart)
{
    const auto xOf = [&](double share) { return QString::number(12 + 896 * share, 'f', 1); };
    QString svg;
    QString legend = chart.title;
    for (const Chart::Band& band : chart.episodes)
        svg +=
            QString(R"(<path d="M%1 12H%2V168H%1z" fill="#ee5a60" stroke="#ee5a60" opacity=".3"/>)")
                .arg(xOf(chart.shareOf(band.first)), xOf(chart.shareOf(band.last)));
    for (const Chart::Series& series : chart.series) {
        const char* colour =
            std::array{playedColour, "#f0b44c", "#9095a8"}[static_cast<int>(series.ink)];
        const bool hangs = series.look == Chart::Look::HangingBars;
        const bool hasBars = hangs || series.look == Chart::Look::Bars;
        QString path;
        for (const QPointF place : chart.placesOf(series))
            path += QString(hasBars          ? "M%1 %2V" + QString(hangs ? "12" : "168")
                            : path.isEmpty() ? "M%1 %2"
                                             : "L%1 %2")
                        .arg(xOf(place.x()))
                        .arg(qRound(hangs ? 12 + 156 * place.y() : 168 - 156 * place.y()));
        svg +=
            QString(R"(<path d="%1" fill="none" stroke="%2" stroke-width="2"/>)").arg(path, colour);
        legend += series.name.isEmpty() ? "" : " · " + series.name;
    }
    for (const Chart::Band& band : chart.episodes)
        svg +=
            QString(
                R"(<circle cx="%1" cy="12" r="9" fill="#ee5a60"/><text x="%1" y="16" class="number">%2</text>)")
                .arg(xOf(chart.shareOf(band.first)), band.label);
    return "<section>" + element("small", legend) + R"(<svg viewBox="0 0 920 180">)" + svg +
           "</svg></section>";
}

QString momentElement(const Timeline& timeline, const Review& review, const Verdict& verdict,
                      int rank)
{
    const GameState state = stateOfChoice(timeline, verdict.frame);
    const Lesson lesson = lessonOf(state, verdict, review.hand);
    const Diagram played(state.memory, verdict.playedWay(), lesson.piecesToShow);
    const Diagram best(state.memory, verdict.bestWay(), lesson.piecesToShow);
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
        element("small", title) + element("h1", report.result) +
        element("small", report.details.join(" · ")) + element("h2", report.summary) +
        element("p", report.ending.cause) +
        (report.table.isEmpty() ? QString() : tableElement(report.table)) + "</section>";
    for (const Chart& chart : report.charts)
        html += chartElement(chart);
    int rank = 0;
    for (const Verdict& moment : report.episodes)
        html += momentElement(game.timeline(), review, moment, ++rank);
    return (html + element("small", report.costNote) + "</html>\n").toUtf8();
}
} // namespace sf
