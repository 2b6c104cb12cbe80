#pragma once

#include "core/setup.h"

#include <QList>
#include <QPointF>
#include <QString>

namespace sf {
/// Values over the frames of a game, as the window and the web page both draw them.
struct Chart {
    struct Sample {
        Frame frame;
        double value;
        Frame since = 0; ///< Where a column begins.
    };

    enum class Look : std::uint8_t { Area, Line, Bars, HangingBars, Columns };
    enum class Ink : std::uint8_t { Own, Other, Faint, Alarm };

    struct Series {
        Look look = Look::Area;
        Ink ink = Ink::Own;
        QString name; ///< For the legend, if it is to be there.
        double low = 0;
        double high = 1;
        std::vector<Sample> samples;
    };

    /// A stretch of the game that is picked out, or with no length a line across the chart.
    struct Band {
        Frame first;
        Frame last;
        QString label;
    };

    QString title;
    QString note; ///< Such as the range of the values.
    std::vector<Series> series;
    std::vector<Band> dividers;
    std::vector<Band> episodes;
    Frame first = 0;
    Frame last = 1;

    /// From 0 at the left to 1.
    double shareOf(Frame frame) const
    {
        return std::clamp(1.0 * (frame - first) / std::max(last - first, 1), 0.0, 1.0);
    }

    /// Each sample in a unit square, with y upwards.
    QList<QPointF> placesOf(const Series& of) const
    {
        QList<QPointF> places;
        for (const Sample& sample : of.samples)
            places << QPointF(shareOf(sample.frame),
                              std::clamp((sample.value - of.low) / (of.high - of.low), 0.0, 1.0));
        return places;
    }
};

/// With the range that its samples need.
inline Chart::Series fitted(Chart::Series series)
{
    if (series.samples.empty())
        return series;
    const auto [least, most] = std::ranges::minmax(series.samples, {}, &Chart::Sample::value);
    series.low = least.value;
    series.high = std::max(most.value, least.value + 1);
    return series;
}
} // namespace sf
