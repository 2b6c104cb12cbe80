#include "window/welcome_page.h"

#include "board/board_painter.h"
#include "formats/position/position_text.h"
#include "input/key_list.h"
#include "theme/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace sf {
WelcomePage::WelcomePage(const Preferences& preferences) : m_preferences(preferences)
{
    QStringList keys;
    for (const auto& [action, key] :
         keysToPlay(preferences->bindings, traitsOf(openEndedModern())).first(5))
        keys << action + '\n' + key;
    QPushButton* first =
        makeChoice(Choice::JustPlay, Tetromino::T, tr("Just play"),
                   tr("The modern game. Fill rows to clear them, up to 150 lines."), keys);
    setFocusProxy(first);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addStretch(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeLabel(tr("Welcome to Stackframe"), Role::Title), first,
             makeChoice(Choice::Classic, Tetromino::I, tr("NES Classic"),
                        tr("The cartridge's game, frame for frame: no hard drop, no hold.")),
             makeChoice(Choice::Puzzles, Tetromino::S, tr("Puzzles"),
                        tr("Learn tucks, spins and openers, and later from your own mistakes.")),
             makeLabel(tr("Press Enter to play. Game > New game has every other mode."),
                       Role::Muted)})
        layout->addWidget(widget, 0, Qt::AlignCenter);
    layout->addStretch(3);
}

QPushButton* WelcomePage::makeChoice(Choice choice, Tetromino icon, const QString& title,
                                     const QString& about, const QStringList& keys)
{
    auto* button = described(new QPushButton, title);
    button->setObjectName("choice");
    button->setAccessibleDescription(about);
    button->setAutoDefault(true); // So that Enter presses it.
    button->setFixedSize(600, keys.isEmpty() ? 96 : 144);
    connect(button, &QPushButton::clicked, this, [this, choice] { emit chosen(choice); });

    QPixmap pixmap =
        piecePixmap({icon, ShapeSet::Srs}, qRound(18 * devicePixelRatioF()), m_preferences.theme());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    QLabel* picture = makeLabel();
    picture->setPixmap(pixmap);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(3);
    texts->addStretch();
    texts->addWidget(makeLabel(title, Role::Title));
    texts->addWidget(makeParagraph(about));
    auto* keyRow = new QHBoxLayout;
    keyRow->setContentsMargins(0, 8, 0, 0);
    for (const QString& key : keys)
        keyRow->addWidget(makeLabel(key));
    texts->addLayout(keyRow);
    texts->addStretch();
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(22, 6, 16, 6);
    row->setSpacing(22);
    row->addWidget(picture);
    row->addLayout(texts, 1);
    return button;
}
} // namespace sf
