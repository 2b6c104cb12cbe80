#include "review/html_drawing.h"

namespace sf::html {
namespace {
constexpr const char* alarmColour = "#ee5a60";

/// Runs of cells are dashed strokes, with a dash for each cell.
QString cellsDrawing(int columns, int top, int floor, const char* colour,
                     const std::function<bool(Point)>& has)
{
    QString path;
    for (int y = top; y < floor; ++y)
        for (int x = 0, length = 0; x <= columns; ++x)
            if (x < columns && has({x, y}))
                ++length;
            else if (length > 0)
                path += QString("M%1 %2.5h%3").arg(x - length).arg(y).arg(std::exchange(length, 0));
    return path.isEmpty()
               ? path
               : QString(R"(<path class="cells" stroke="%1" d="%2"/>)").arg(colour, path);
}

QString textAt(Point cell, const QString& text, const char* colour)
{
    return QString(R"(<text x="%1.45" y="%2.75" style="fill:%3">%4</text>)")
        .arg(cell.x)
        .arg(cell.y)
        .arg(colour, text);
}
} // namespace

QString pieceDrawing(Piece piece)
{
    constexpr std::array colours{"#b06cf0", "#4f7cf5", "#ee5a60", "#f2c744",
                                 "#5ccb6b", "#f2953a", "#3cc8dc"};
    const Shape cells = piece.cells();
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    return QString(R"(<svg viewBox="%1 0 %2 2" role="img" aria-label="%3">%4</svg>)")
        .arg(left.x)
        .arg(right.x - left.x + 1)
        .arg(letterOf(piece.type))
        .arg(cellsDrawing(right.x + 1, 0, 2, colours.at(indexOf(piece.type)), [&](Point cell) {
            return std::ranges::count(cells, cell + Point{0, cells.front().y}) > 0;
        }));
}

QString boardDrawing(const Diagram& diagram, int top, const char* colour)
{
    const int columns = diagram.columns();
    const int floor = diagram.floor();
    const auto cells = [&](const char* in, const std::function<bool(Point)>& has) {
        return cellsDrawing(columns, top, floor, in, has);
    };
    QString svg =
        QString(
            R"(<svg viewBox="-.5 %1 %2.5 %3" font-size=".6"><path d="M0 %1h%2V%4H0" fill="#0b0c10"/>)")
            .arg(top)
            .arg(columns)
            .arg(floor - top + 1)
            .arg(floor);
    for (int y = top; y < floor; ++y)
        if (diagram.isFilled(y))
            svg += QString(R"(<path d="M-.4 %1.45h%2.8" stroke="#555a6e"/>)").arg(y).arg(columns);
    svg +=
        cells("#43454f", [&](Point cell) { return diagram.stackAt(cell) == garbageCell; }) +
        cells("#6f7ca6",
              [&](Point cell) {
                  return diagram.stackAt(cell) != garbageCell && diagram.stackAt(cell) != emptyCell;
              }) +
        cells(colour, [&](Point cell) { return diagram.numberAt(cell) > 0; });
    const auto outline = [](Point cell, const char* in, const char* dashes) {
        return QString(
                   R"(<path d="M%1.1 %2.1h.7v.7h-.7z" fill="none" stroke="%3" stroke-width=".07"%4/>)")
            .arg(cell.x)
            .arg(cell.y)
            .arg(in, dashes);
    };
    for (int number = 1; const Shape& follower : diagram.followers) {
        ++number;
        for (const Point cell : follower)
            svg += outline(cell, colour, "") + textAt(cell, QString::number(number), colour);
    }
    if (diagram.ghost)
        for (const Point cell : diagram.ghost->cells())
            svg += outline(cell, "#e8eaf0", R"( stroke-dasharray=".18")");
    for (const Point cell : diagram.marks)
        svg += textAt(cell, "✕", alarmColour);
    if (diagram.waiting > 0)
        svg += QString(R"(<path d="M-.3 %1v-%2" stroke="%3" stroke-width=".3"/>)")
                   .arg(floor)
                   .arg(diagram.waiting)
                   .arg(alarmColour);
    QString places;
    for (int x = 0; x < std::min(columns, 9); ++x)
        places += QString("%1.45 ").arg(x);
    svg += QString(R"(<text x="%1" y="%2.75">%3</text>)")
               .arg(places.trimmed())
               .arg(floor)
               .arg(QString("123456789").left(columns));
    for (int x = 9; x < columns; ++x)
        svg += QString(R"(<text x="%1.45" y="%2.75">%3</text>)").arg(x).arg(floor).arg(x + 1);
    return svg + "</svg>";
}

namespace {
QString chartX(double share)
{
    return QString::number(12 + 596 * share, 'f', 1);
}

QString seriesDrawing(const Chart& chart, const Chart::Series& series, const char* colour)
{
    const bool hangs = series.look == Chart::Look::HangingBars;
    const bool isFilled = series.look == Chart::Look::Columns;
    const QList<QPointF> places = chart.placesOf(series);
    QString path;
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QString place =
            QString("%1 %2")
                .arg(chartX(places[index].x()))
                .arg(qRound(hangs ? 12 + 116 * places[index].y() : 128 - 116 * places[index].y()));
        if (isFilled)
            path += QString("M%1H%2V128H%3z")
                        .arg(place, chartX(chart.shareOf(series.samples[index].since) + 0.001),
                             chartX(places[index].x()));
        else if (hangs || series.look == Chart::Look::Bars)
            path += 'M' + place + (hangs ? "V12" : "V128");
        else
            path += (index == 0 ? 'M' : 'L') + place;
    }
    return isFilled ? QString(R"(<path d="%1" fill="%2"/>)").arg(path, colour)
                    : QString(R"(<path d="%1" fill="none" stroke="%2" stroke-width="%3"/>)")
                          .arg(path, colour, series.ink == Chart::Ink::Faint ? ".7" : "1.7");
}
} // namespace

QString chartDrawing(const Chart& chart)
{
    constexpr std::array inks{playedColour, "#f0b44c", "#9095a8", alarmColour};
    QString svg;
    QString legend =
        element("small", chart.note.isEmpty() ? chart.title : chart.title + " · " + chart.note);
    for (const Chart::Band& band : chart.episodes)
        svg += QString(R"(<path d="M%1 12H%2V128H%1z" fill="%3" stroke="%3" opacity=".3"/>)")
                   .arg(chartX(chart.shareOf(band.first)), chartX(chart.shareOf(band.last)),
                        alarmColour);
    for (const Chart::Series& series : chart.series) {
        const char* colour = inks.at(static_cast<int>(series.ink));
        svg += seriesDrawing(chart, series, colour);
        legend += QString(R"( <small style="color:%1;margin-left:8px">%2</small>)")
                      .arg(colour, series.name.toHtmlEscaped());
    }
    for (const Chart::Band& band : chart.episodes)
        svg +=
            QString(
                R"(<circle cx="%1" cy="12" r="9" fill="%3"/><text x="%1" y="16" style="fill:#0b0c10">%2</text>)")
                .arg(chartX(chart.shareOf(band.first)), band.label, alarmColour);
    return legend + R"(<svg viewBox="0 0 620 136" font-size="12">)" + svg + "</svg>";
}
} // namespace sf::html
