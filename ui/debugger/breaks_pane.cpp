#include "debugger/breaks_pane.h"

#include "formats/text.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListView>
#include <QMenu>

namespace sf {
void MatchList::setFrames(std::vector<Frame> frames)
{
    if (frames == m_frames)
        return;
    beginResetModel();
    m_frames = std::move(frames);
    endResetModel();
}

QVariant MatchList::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return formatPlace(m_engine.timeline().at(m_frames[index.row()]));
}

BreaksPane::BreaksPane(Session& session, const Preferences& preferences, const Commands& commands)
    : Pane(session, preferences), m_box(new ConditionBox), m_status(makeParagraph()),
      m_breaks(described(new QCheckBox(tr("Pause play and playback when it turns true")),
                         tr("Breakpoint"))),
      m_matches(new MatchList(engine(), this))
{
    auto* list = new QListView;
    list->setAccessibleName(tr("Frames found"));
    list->setModel(m_matches);
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);

    m_breaks->setFocusPolicy(Qt::TabFocus);
    m_status->setObjectName("status");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_box);
    layout->addWidget(m_status);
    layout->addLayout(
        makeRow({makeExamples(), makeButton(commands[Action::FindPrevious], tr("Previous")),
                 makeButton(commands[Action::FindNext], tr("Next"))}));
    layout->addWidget(m_breaks);
    layout->addWidget(list, 1);

    const auto visit = [this](const QModelIndex& index) {
        this->session().transport().seek(m_matches->frames()[index.row()]);
    };
    connect(list, &QListView::clicked, this, visit);
    connect(list, &QListView::activated, this, visit);
    connect(m_box, &ConditionBox::conditionChanged, this, [this] {
        arm();
        if (isVisible())
            gameChanged();
    });
    connect(m_box, &QLineEdit::returnPressed, this, [this] { jump(1); });
    connect(m_breaks, &QCheckBox::toggled, this, &BreaksPane::arm);
    // The breakpoint stays set while the pane is hidden, so it must follow the rules even then.
    const auto followRules = [this] { m_box->setRules(engine().game().setup().rules); };
    connect(&session, &Session::replaced, this, followRules);
    connect(&engine(), &GameEngine::breakpointHit, this, [this] {
        this->session().notices().confirm(tr("Paused, because %1").arg(m_box->text()));
    });
    followRules();
}

QWidget* BreaksPane::makeExamples()
{
    const QList<std::pair<QString, QString>> examples{{tr("A new hole"), "newholes > 0"},
                                                      {tr("A drought over 20"), "drought > 20"},
                                                      {tr("DAS lost"), "daslost >= 10"},
                                                      {tr("A tetris"), "cleared == 4"},
                                                      {tr("A burn"), "cleared > 0 and cleared < 4"},
                                                      {tr("A dangerous height"), "height >= 14"}};
    QToolButton* button = makeButton(tr("Ready-made"), tr("Choose a ready-made condition"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const auto& example : examples)
        button->menu()->addAction(example.first, this,
                                  [this, text = example.second] { m_box->setText(text); });
    return button;
}

void BreaksPane::focusCondition()
{
    m_box->setFocus();
    m_box->selectAll();
}

void BreaksPane::gameChanged()
{
    const auto& condition = m_box->condition();
    m_matches->setFrames(condition ? condition->framesIn(engine().timeline())
                                   : std::vector<Frame>());
    const auto& mistake = m_box->mistake();
    setRole(m_status, mistake ? Role::Problem : Role::Muted);
    if (mistake)
        m_status->setText(messageOf(*mistake));
    else
        m_status->setText(condition
                              ? tr("%1 found").arg(formatCount(std::ssize(m_matches->frames())))
                              : tr("Type a condition on the fields that Memory shows."));
}

void BreaksPane::jump(int direction)
{
    gameChanged();
    const std::vector<Frame>& frames = m_matches->frames();
    const Frame now = engine().state().frame;
    const auto index = direction > 0 ? std::ranges::upper_bound(frames, now) - frames.begin()
                                     : std::ranges::lower_bound(frames, now) - frames.begin() - 1;
    if (index >= 0 && index < std::ssize(frames))
        session().transport().seek(frames[index]);
    else
        session().notices().confirm(direction > 0 ? tr("No later frame matches")
                                                  : tr("No earlier frame matches"));
}

void BreaksPane::arm()
{
    const auto& condition = m_box->condition();
    session().transport().setBreakpoint(condition && m_breaks->isChecked()
                                            ? GameEngine::Breakpoint(*condition)
                                            : GameEngine::Breakpoint());
}
} // namespace sf
