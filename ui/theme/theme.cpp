#include "theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>

namespace sf {
Theme Theme::named(ThemeId id)
{
    switch (id) {
    case ThemeId::Light:
        return {.window = 0xe9ebf1,
                .card = 0xffffff,
                .well = 0xf7f8fb,
                .grid = 0xe4e6ee,
                .faint = 0xd3d7e2,
                .edge = 0xe9ebf1,
                .text = 0x1a1d27,
                .muted = 0x5b6176,
                .accent = 0x1c6cd6,
                .onAccent = 0xffffff,
                .good = 0x1b8340,
                .warning = 0xa66a00,
                .danger = 0xcd2f3b,
                .garbage = 0x8b91a3,
                .pieces = {0x9a55dc, 0x3566dd, 0xe0434c, 0xdfae12, 0x38ad4d, 0xe97e1c, 0x14a9c8}};
    case ThemeId::HighContrast:
        return {.window = 0x000000U,
                .card = 0x101010,
                .well = 0x000000U,
                .grid = 0x3c3c3c,
                .faint = 0x707070,
                .edge = 0xdcdcdc,
                .text = 0xffffff,
                .muted = 0xdcdcdc,
                .accent = 0xffe14a,
                .onAccent = 0x000000U,
                .good = 0x4dff7a,
                .warning = 0xffb52e,
                .danger = 0xff6b6b,
                .garbage = 0xc4c4c4,
                .pieces = {0xe07bff, 0x6b9bff, 0xff5555, 0xffff3d, 0x45ff62, 0xffa126, 0x35f3ff}};
    case ThemeId::Dark:
    case ThemeId::System:
        break;
    }
    return {.window = 0x131419,
            .card = 0x1c1e27,
            .well = 0x0b0c10,
            .grid = 0x1a1c24,
            .faint = 0x2c2f3c,
            .edge = 0x131419,
            .text = 0xe8eaf0,
            .muted = 0x9095a8,
            .accent = 0x5aa9ff,
            .onAccent = 0x0b0c10,
            .good = 0x5ccb6b,
            .warning = 0xf2cb45,
            .danger = 0xee5a60,
            .garbage = 0x757b8d,
            .pieces = {0xb073e8, 0x4f7ff0, 0xee5a60, 0xf2cb45, 0x5ccb6b, 0xf2923c, 0x3cc8e0}};
}

Theme Theme::forColourBlind() const
{
    // Okabe and Ito's colours for colour-blind readers.
    Theme theme = *this;
    theme.pieces = {0xcc79a7, 0x0072b2, 0xd55e00, 0xf0e442, 0x009e73, 0xe69f00, 0x56b4e9};
    theme.patterns = true;
    return theme;
}

Theme Theme::forLevel(int level) const
{
    // Players know a level by the two hues that the cartridge gives it. The shades are our own.
    constexpr QRgb blue = 0x4f6df5;
    constexpr QRgb red = 0xe8493f;
    constexpr QRgb mint = 0x46d993;
    constexpr std::array<std::pair<QRgb, QRgb>, 10> hues{{{blue, 0x58b8f5},
                                                          {0x2fa83c, 0xa3d936},
                                                          {0xbb3fd6, 0xf084ee},
                                                          {blue, 0x62d649},
                                                          {0xdc3a84, mint},
                                                          {mint, 0x8b95f7},
                                                          {red, 0x8c909c},
                                                          {0x8450f0, 0xb02a52},
                                                          {blue, red},
                                                          {red, 0xf2a03c}}};
    const int darkness = well.lightness() < 128 ? 100 : 112;
    const QColor first = QColor(hues[level % 10].first).darker(darkness).toRgb();
    const QColor second = QColor(hues[level % 10].second).darker(darkness).toRgb();
    const QColor pale = mixed(Qt::white, first, darkness == 100 ? 0.18 : 0.45);
    Theme theme = *this;
    theme.pieces = {pale, first, second, pale, first, second, pale};
    return theme;
}

QColor Theme::colourOf(Cell cell) const
{
    const auto type = tetrominoFromLetter(cell);
    return type ? pieces[indexOf(*type)] : garbage;
}

QColor Theme::colourOf(const Feat& feat) const
{
    return feat.perfect                    ? warning
           : feat.spin != Spin::None       ? pieces[indexOf(feat.piece)]
           : std::popcount(feat.rows) == 4 ? pieces[indexOf(Tetromino::I)]
                                           : good;
}

QColor mixed(const QColor& under, const QColor& over, double amount)
{
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * amount); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()),
            mix(under.blue(), over.blue())};
}

QFont uiFont(int pixels, QFont::Weight weight)
{
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QFont monoFont(int pixels)
{
    QFont font = uiFont(pixels);
    font.setFamilies({"monospace", "Consolas"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

void applyToApplication(const Theme& theme)
{
    QPalette palette(theme.text, theme.faint, theme.faint, theme.well, theme.faint, theme.text,
                     theme.danger, theme.well, theme.window);
    palette.setColor(QPalette::Highlight, mixed(theme.card, theme.accent, 0.3));
    palette.setColor(QPalette::HighlightedText, theme.text);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::AlternateBase, theme.card);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mixed(theme.card, theme.muted, 0.6));

    QFile file(":/themes/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::array<std::pair<const char*, QColor>, 13> colours{
        {{"$window", theme.window},
         {"$card", theme.card},
         {"$well", theme.well},
         {"$faint", theme.faint},
         {"$edge", theme.edge},
         {"$text", theme.text},
         {"$muted", theme.muted},
         {"$accent", theme.accent},
         {"$onAccent", theme.onAccent},
         {"$good", theme.good},
         {"$danger", theme.danger},
         {"$selected", palette.color(QPalette::Highlight)},
         {"$disabled", palette.color(QPalette::Disabled, QPalette::Text)}}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    if (qApp->styleSheet() == sheet)
        return;
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst)
        QApplication::setFont(uiFont(13));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
    // With the first style sheet, Qt gives these widgets the fonts that Windows has for them.
    if (isFirst)
        for (const char* kind : {"QMenuBar", "QMenu", "QAbstractItemView", "QHeaderView",
                                 "QListView", "QMessageBox", "QTipLabel"})
            QApplication::setFont(uiFont(13), kind);
}
} // namespace sf
