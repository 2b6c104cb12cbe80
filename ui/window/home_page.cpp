#include "window/home_page.h"

#include "board/board_painter.h"
#include "review/ranks.h"
#include "review/words.h"
#include "rules/presets.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace sf {
HomePage::HomePage(Parts& parts) : m_parts(parts)
{
    constexpr int columns = 4;
    auto* cards = new QWidget;
    cards->setMaximumWidth(1120);
    auto* grid = new QGridLayout(cards);
    grid->setContentsMargins(8, 0, 8, 0);
    grid->setSpacing(10);
    const auto addHeading = [&](const QString& text, int row, int column) {
        QLabel* heading = makeLabel(text.toUpper(), Role::Heading);
        heading->setContentsMargins(4, row > 0 ? 14 : 0, 0, 0);
        grid->addWidget(heading, row, column, 1, 2);
    };

    // Whoever has been here before gets their own things first.
    const bool isBack = parts.preferences->welcomed;
    const int playRow = isBack ? 2 : 0;
    const int ownRow = isBack ? 0 : 3;
    addHeading(tr("Play"), playRow, 0);
    for (int index = 0; const GamePreset& preset : commonModes()) {
        const QString key = QString::number(index + 1);
        QPushButton* card =
            makeCard(key, translatedRuleText(preset.name), translatedRuleText(preset.about),
                     tetrominoes[index % tetrominoCount]);
        const auto setup = std::make_shared<Setup>(preset.setup);
        if (setup->modern.matchRules == MatchRules::League)
            matchOpponent(card, setup);
        const auto choose = [this, setup] { emit modeChosen(*setup); };
        connect(card, &QPushButton::clicked, this, choose);
        connect(new QShortcut(QKeySequence(key), this), &QShortcut::activated, this, choose);
        grid->addWidget(card, playRow + 1 + index / columns, index % columns);
        if (index++ == 0)
            setFocusProxy(card);
    }
    addHeading(tr("Learn"), ownRow, 0);
    grid->addWidget(makeLastGameCard(), ownRow + 1, 0);
    grid->addWidget(makeCard(Action::TodaysPuzzles, &HomePage::puzzlesWanted,
                             isBack ? tr("Today's practice") : tr("A short course"),
                             isBack ? tr("Ten minutes on what costs you most.")
                                    : tr("Stack flat, leave no holes, keep a well and use hold.")),
                    ownRow + 1, 1);
    addHeading(tr("Bring a game"), ownRow, 2);
    grid->addWidget(makeCard(Action::Open, &HomePage::fileWanted, tr("A file or a video"),
                             tr("A recording of your NES, or a TETR.IO or Jstris replay.")),
                    ownRow + 1, 2);
    grid->addWidget(makeCard(Action::WatchConsole, &HomePage::consoleWanted, tr("A live console"),
                             tr("From a capture card or a window, while you play.")),
                    ownRow + 1, 3);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);

    const Bindings& keys = parts.preferences->bindings;
    QLabel* help = makeLabel(
        tr("Enter plays the marked card  ·  %1 has every mode and option  ·  %2 comes back here")
            .arg(keys.hintFor(Action::NewGame), keys.hintFor(Action::Home)),
        Role::Muted);
    auto* layout = new QGridLayout(this);
    layout->setVerticalSpacing(16);
    layout->addWidget(
        makeLabel(parts.preferences->welcomed ? tr("Stackframe") : tr("Welcome to Stackframe"),
                  Role::Title),
        1, 1, Qt::AlignCenter);
    layout->addWidget(cards, 2, 1);
    layout->addWidget(help, 3, 1, Qt::AlignCenter);
    cards->setMaximumHeight(400);
    layout->setRowStretch(2, 1000);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(4, 3);
    for (int column = 0; column < 3; ++column)
        layout->setColumnStretch(column, column == 1 ? 1000 : 1);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &HomePage::dismissed);
}

QPushButton* HomePage::makeCard(const QString& key, const QString& title, const QString& about,
                                std::optional<Tetromino> icon)
{
    auto* card = described(new QPushButton, title, about);
    card->setObjectName("choice");
    card->setAccessibleDescription(about);
    card->setAutoDefault(true); // So that Enter presses it.
    card->setMaximumHeight(104);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    card->setMinimumHeight(84);
    auto* top = new QHBoxLayout;
    if (icon) {
        QPixmap pixmap = piecePixmap({*icon, ShapeSet::Srs}, qRound(7 * devicePixelRatioF()),
                                     Theme::named(m_parts.preferences.shownTheme()));
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        QLabel* picture = makeLabel();
        picture->setPixmap(pixmap);
        top->addWidget(picture);
    }
    QLabel* name = makeLabel(title);
    name->setFont(uiFont(16, QFont::DemiBold));
    name->setMinimumHeight(28);
    top->addWidget(name, 1);
    top->addWidget(makeLabel(key, Role::Heading));
    QLabel* text = makeParagraph(about);
    text->setObjectName("about");
    text->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 10, 14, 6);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(text, 1);
    return card;
}

QPushButton* HomePage::makeCard(Action action, void (HomePage::*wanted)(), const QString& title,
                                const QString& about)
{
    const Bindings& keys = m_parts.preferences->bindings;
    QPushButton* card =
        makeCard(keys.keysOf(action).isEmpty() ? QString() : keys.hintFor(action), title, about);
    connect(card, &QPushButton::clicked, this, wanted);
    return card;
}

void HomePage::matchOpponent(QPushButton* card, const std::shared_ptr<Setup>& setup)
{
    if (!m_parts.library.exists())
        return;
    m_parts.library.ask([](Library& library) { return library.recentForm(); }, card,
                        [card, setup](const std::optional<FightFigures>& form) {
                            if (!form)
                                return;
                            matchCoachTo(*form, setup->modern);
                            card->findChild<QLabel*>("about")->setText(
                                tr("An opponent like you, at %1 pieces a second.")
                                    .arg(setup->modern.coachSpeed / 60.0, 0, 'f', 1));
                        });
}

QPushButton* HomePage::makeLastGameCard()
{
    QPushButton* card =
        makeCard("9", tr("Your last game"), tr("Play or bring one, and its report is here."));
    card->setEnabled(false);
    connect(new QShortcut(Qt::Key_9, this), &QShortcut::activated, card, &QPushButton::click);
    const auto lastOwnGame = [](Library& library) { return library.lastOwnGame(10); };
    if (m_parts.library.exists())
        m_parts.library.ask(lastOwnGame, card,
                            [this, card](const std::optional<LibraryEntry>& entry) {
                                if (!entry)
                                    return;
                                card->findChild<QLabel*>("about")->setText(
                                    tr("%1: %2. See its report.")
                                        .arg(entry->summary.mode, formatResult(entry->summary)));
                                card->setEnabled(true);
                                connect(card, &QPushButton::clicked, this, [this, id = entry->id] {
                                    m_parts.session.openStoredGame(id, Mode::Review);
                                });
                            });
    return card;
}
} // namespace sf
