#include "window/top_bar.h"

#include "formats/text.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QMenuBar>

namespace sf {
namespace {
/// Why a game stays off the high scores.
QStringList whyPractice(const Game& game)
{
    const Provenance& provenance = game.provenance();
    const std::initializer_list<std::pair<bool, QString>> reasons{
        {provenance.origin == Origin::Position, QObject::tr("it began from a position")},
        {provenance.origin == Origin::File, QObject::tr("it came from a file")},
        {provenance.origin == Origin::Elsewhere, QObject::tr("it was played elsewhere")},
        {provenance.origin == Origin::Puzzle, QObject::tr("it is a puzzle")},
        {provenance.typedSeed, QObject::tr("its seed was typed")},
        {usesPractice(game.setup()), QObject::tr("it uses a practice option")},
        {provenance.help.has(Help::Rewound), QObject::tr("it was played on from an earlier frame")},
        {provenance.help.has(Help::Edited), QObject::tr("it was edited")},
        {provenance.help.has(Help::Slowed), QObject::tr("it was slowed down")},
        {provenance.help.has(Help::Peeked), QObject::tr("its stack was seen during a pause")},
        {provenance.help.has(Help::Coached), QObject::tr("the coach helped")}};
    QStringList found;
    for (const auto& [holds, text] : reasons)
        if (holds)
            found << text;
    return found;
}

QString shortName(const Setup& setup, bool isSimple)
{
    return isSimple && traitsOf(setup).hasRegion ? nameOf(setup.rules) : modeOf(setup);
}

struct GameWords {
    QStringList parts;
    QStringList details; ///< Those of the parts that go first in a narrow window.
};

GameWords wordsFor(const Game& game, bool isSimple)
{
    const Timeline& timeline = game.timeline();
    const Setup& setup = game.setup();
    if (timeline.isObserved(timeline.last())) {
        const Venue& venue = timeline.past()->venue();
        QStringList parts{modeOf(game), toQt(venue.player.empty() ? venue.source : venue.player)};
        if (!venue.doubt.empty())
            parts << QObject::tr("does not replay");
        return {parts};
    }
    if (game.provenance().origin == Origin::Puzzle)
        return {{nameOf(setup.rules), QObject::tr("puzzle")}};
    const bool showsDetails = !timeline.hasEdits() && !isSimple;
    const QString seed = QObject::tr("seed %1").arg(seedText(setup).toUpper());
    QStringList details;
    if (showsDetails && traitsOf(setup).counters.has(Counter::Level))
        details << QObject::tr("level %1 start").arg(setup.level);
    if (showsDetails && traitsOf(setup).seedDeals && !game.provenance().typedSeed)
        details << seed;
    QStringList parts = QStringList{shortName(setup, isSimple)} + details;
    if (game.provenance().typedSeed)
        parts << seed;
    if (game.current().id != BranchId::Main)
        parts << QString::fromStdString(game.current().name).left(24);
    if (!game.ranks())
        parts << QObject::tr("practice");
    return {parts, details};
}
} // namespace

TopBar::TopBar(const Session& session, const Preferences& preferences, const Commands& commands)
    : m_session(session), m_preferences(preferences), m_menus(new QMenuBar),
      m_description(makeLabel({}, Role::Muted))
{
    setObjectName("topBar");
    auto* segments = new QFrame;
    segments->setObjectName("segments");
    auto* row = new QHBoxLayout(segments);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    for (const Action action : {Action::Home, Action::PlayMode, Action::ReviewMode, Action::You,
                                Action::DebugMode, Action::EditMode}) {
        QToolButton* button = makeButton(commands[action]);
        button->setFixedSize(68, 28);
        setRole(button, Role::Plain);
        m_segments << button;
        row->addWidget(button);
    }
    m_description->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_menus->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 7, 16, 7);
    layout->addWidget(m_menus, 1);

    layout->addWidget(segments);
    layout->addWidget(m_description, 1);

    connect(&session.engine(), &GameEngine::gameChanged, this, &TopBar::refresh);
    connect(&preferences, &Preferences::changed, this, &TopBar::refresh);
    connect(&session, &Session::changed, this, &TopBar::refresh);
    refresh();
}

void TopBar::setCover(const QAction* page)
{
    for (QToolButton* button : std::as_const(m_segments))
        setRole(button, page == nullptr                   ? Role::Plain
                        : button->defaultAction() == page ? Role::Primary
                                                          : Role::Muted);
}

void TopBar::refresh()
{
    const Game& game = m_session.game();
    const bool showsGame = m_session.mode() != Mode::Edit;
    const bool isSimple = m_preferences.has(Option::Simple) ||
                          (!m_preferences->welcomed && m_session.engine().isUnplayed());
    auto [parts, details] = showsGame ? wordsFor(game, isSimple)
                                      : GameWords{{shortName(m_session.shownSetup(), isSimple)}};
    const QString text = parts.join("  ·  ");
    // The end says whether the game counts, so that stays longest.
    while (parts.size() > 1 &&
           fontMetrics().horizontalAdvance(parts.join("  ·  ")) > m_description->width())
        parts.removeOne(details.isEmpty() ? QString(parts.first()) : details.takeLast());
    m_description->setText(
        fontMetrics().elidedText(parts.join("  ·  "), Qt::ElideRight, m_description->width()));
    const QStringList reasons = showsGame ? whyPractice(game) : QStringList();
    m_description->setToolTip(plainTip(reasons.isEmpty()
                                           ? text
                                           : tr("%1\nIt stays off the high scores because %2.")
                                                 .arg(text, reasons.join(tr(", and ")))));
}
} // namespace sf
