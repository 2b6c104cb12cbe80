#include "you/habit_card.h"

#include "theme/texts.h"
#include "theme/widgets.h"
#include "training/practices.h"

#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>

namespace sf {
namespace {
struct Glimpse {
    Diagram diagram;
    QString caption;
};

std::vector<Glimpse> glimpsesOf(Library& library, const std::vector<Example>& examples)
{
    std::vector<Glimpse> glimpses;
    for (const Example& example : examples) {
        const auto [loaded, row] = library.load(example.game);
        const std::vector<Move> moves = movesOf(loaded.game.timeline());
        const auto move = std::ranges::lower_bound(moves, example.occasion.frame, {}, &Move::spawn);
        if (move == moves.end())
            break;
        const auto [state, played] = decisionOf(loaded.game.timeline(), *move);
        glimpses.push_back({Diagram(state, {played}, 1),
                            QObject::tr("%1 · piece %2")
                                .arg(QDateTime::fromMSecsSinceEpoch(row.started).toString("d MMM"))
                                .arg(example.occasion.number)});
    }
    return glimpses;
}
} // namespace

HabitCard::HabitCard(LibraryService& library, const Preferences& preferences)
    : m_library(library), m_preferences(preferences), m_heading(makeLabel({}, Role::Heading)),
      m_title(described(makeParagraph({}, Role::Subtitle), tr("What to work on"))),
      m_text(makeParagraph()),
      m_progress(described(makeParagraph({}, Role::Plain), tr("Whether the practice is working"))),
      m_strength(described(makeParagraph({}, Role::Good), tr("A strength"))),
      m_practise(makeButton(tr("Practise"), tr("Practise it on your own positions (Enter)"))),
      m_seeAll(makeButton(tr("See them"), tr("Open one of the positions behind it"))),
      m_examples(new QMenu(this))
{
    setObjectName("card");
    setRole(m_practise, Role::Primary);
    setRole(m_seeAll, Role::Raised);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_practise);
    buttons->addWidget(m_seeAll);
    buttons->addStretch();
    auto* words = new QVBoxLayout;
    words->setSpacing(5);
    for (QLabel* label : {m_heading, m_title, m_text, m_progress})
        words->addWidget(label);
    words->addLayout(buttons);
    for (std::size_t index = 0; index < m_others.size(); ++index) {
        words->addWidget(m_others[index] = makeButton(QString(), tr("Show this habit")), 0,
                         Qt::AlignLeft);
        const auto show = [this, index] { choose(index < m_weaknesses.size() ? index : m_chosen); };
        connect(m_others[index], &QToolButton::clicked, this, show);
        connect(new QShortcut(QKeySequence(QString::number(index + 1)), this),
                &QShortcut::activated, this, show);
    }
    words->addWidget(m_strength);
    words->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 10);
    layout->setSpacing(16);
    layout->addLayout(words, 1);
    layout->addLayout(makeThumbnails());

    connect(m_practise, &QToolButton::clicked, this, [this] {
        chosen() != nullptr ? emit practiceWanted(m_mode, chosen()->weakness)
                            : emit
                              todaysPracticeWanted();
    });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        connect(new QShortcut(key, this), &QShortcut::activated, m_practise, &QToolButton::click);
    connect(m_seeAll, &QToolButton::clicked, this,
            [this] { m_examples->popup(m_seeAll->mapToGlobal(m_seeAll->rect().bottomLeft())); });
}

QLayout* HabitCard::makeThumbnails()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (int index = 0; Thumbnail & thumbnail : m_thumbnails) {
        thumbnail = {new DiagramView(m_preferences, DiagramView::Side::Played,
                                     DiagramView::Detail::Thumbnail),
                     makeLabel({}, Role::Muted)};
        thumbnail.board->setFixedSize(112, 190);
        thumbnail.board->setCursor(Qt::PointingHandCursor);
        thumbnail.caption->setFont(uiFont(11));
        auto* column = new QVBoxLayout;
        column->addWidget(thumbnail.board);
        column->addWidget(thumbnail.caption, 0, Qt::AlignHCenter);
        column->addStretch();
        row->addLayout(column);
        connect(thumbnail.board, &DiagramView::pressed, this, [this, index] {
            if (const Insight* insight = chosen();
                insight != nullptr && index < std::ssize(insight->weakness.examples))
                emit exampleWanted(insight->weakness.examples[index].game,
                                   insight->weakness.examples[index].occasion.frame);
        });
        ++index;
    }
    return row;
}

void HabitCard::setPortrait(const Portrait& portrait)
{
    const bool isSameMode = std::exchange(m_mode, portrait.mode) == portrait.mode;
    m_weaknesses = portrait.weaknesses;
    m_whyNone = portrait.whyNone;
    QStringList good = portrait.mended.mid(0, 1);
    if (portrait.strength)
        good << tr("A strength: %1").arg(portrait.strength->counts);
    m_strength->setText(good.join(u'\n'));
    m_strength->setHidden(good.isEmpty());
    choose(isSameMode && m_chosen < m_weaknesses.size() ? m_chosen : 0);
}

void HabitCard::choose(std::size_t index)
{
    m_chosen = index;
    const Insight* insight = chosen();
    const Insight shown =
        insight != nullptr ? *insight
                           : Insight{.title = tr("No habit to work on yet"), .counts = m_whyNone};
    m_heading->setText(index == 0 ? tr("WORK ON THIS") : tr("THEN THIS"));
    m_title->setText(shown.title);
    m_text->setText((shown.counts + u' ' + shown.cost).trimmed());
    m_progress->setText(shown.progress);
    m_progress->setHidden(shown.progress.isEmpty());
    m_practise->setText(insight != nullptr
                            ? translatedRuleText(practiceFor(shown.weakness.habit->remedy).name)
                            : tr("Today's practice"));
    m_seeAll->setVisible(insight != nullptr);
    for (std::size_t other = 0; other < m_others.size(); ++other) {
        m_others[other]->setVisible(other < m_weaknesses.size() && other != index);
        if (other < m_weaknesses.size())
            m_others[other]->setText(tr("%1.  %2 ›").arg(other + 1).arg(m_weaknesses[other].title));
    }
    showExamples(shown.weakness.examples);
}

void HabitCard::showExamples(const std::vector<Example>& examples)
{
    constexpr std::size_t mostListed = 20;
    m_examples->clear();
    for (const Example& example : std::span(examples).first(std::min(examples.size(), mostListed)))
        m_examples->addAction(
            tr("Game %1, piece %2").arg(example.game).arg(example.occasion.number), this,
            [this, example] { emit exampleWanted(example.game, example.occasion.frame); });
    const auto show = [this](const std::vector<Glimpse>& glimpses) {
        for (std::size_t index = 0; const Thumbnail& thumbnail : m_thumbnails) {
            const bool isUsed = index < glimpses.size();
            thumbnail.board->setVisible(isUsed);
            thumbnail.caption->setText(isUsed ? glimpses[index].caption : QString());
            if (isUsed)
                thumbnail.board->setDiagram(glimpses[index].diagram,
                                            commonTopRow({glimpses[index].diagram}, 14));
            ++index;
        }
    };
    if (examples.empty())
        return show({});
    const std::vector<Example> first(examples.begin(),
                                     examples.begin() +
                                         std::min(std::ssize(examples), std::ssize(m_thumbnails)));
    m_library.ask([first](Library& library) { return glimpsesOf(library, first); }, this, show);
}
} // namespace sf
