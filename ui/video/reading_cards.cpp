#include "video/reading_cards.h"

#include "formats/time_text.h"
#include "theme/widgets.h"
#include "video/mirror.h"

#include <QBoxLayout>
#include <QEvent>
#include <QProgressBar>

namespace sf {
namespace {
class ReadingCard : public QFrame {
public:
    ReadingCard(Reading* reading, const Preferences& preferences)
        : m_reading(reading), m_name(makeLabel({}, Role::Plain)),
          m_status(makeLabel({}, Role::Muted)), m_mirror(new Mirror(preferences, {110, 210})),
          m_bar(described(new QProgressBar, ReadingCards::tr("Progress"))),
          m_stop(described(makeButton(ReadingCards::tr("&Stop"), {}),
                           ReadingCards::tr("Stop reading"),
                           ReadingCards::tr("Stop reading, and keep the finished games (Alt+S)")))
    {
        setObjectName("notice");
        setFixedWidth(width);
        m_bar->setTextVisible(false);
        setRole(m_stop, Role::Raised);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(m_status, 1);
        bottom->addWidget(m_stop);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(margin, margin, margin, margin);
        layout->setSpacing(8);
        layout->addWidget(m_name);
        layout->addWidget(m_mirror);
        layout->addWidget(m_bar);
        layout->addLayout(bottom);
        connect(m_stop, &QToolButton::clicked, reading, &Reading::stop);
        connect(reading, &Reading::changed, this, [this] { refresh(); });
        refresh();
    }

private:
    static constexpr int width = 290;
    static constexpr int margin = 12;

    void refresh()
    {
        constexpr int stepsInFile = 1000;
        const Reading::Count files = m_reading->files();
        const Reading::Count seconds = m_reading->seconds();
        const QString count =
            files.total > 1 ? ReadingCards::tr("%L1 of %L2: ").arg(files.done + 1).arg(files.total)
                            : QString();
        const QFontMetrics metrics = m_name->fontMetrics();
        m_name->setText(count +
                        metrics.elidedText(m_reading->name(), Qt::ElideMiddle,
                                           width - 3 * margin - metrics.horizontalAdvance(count)));
        m_status->setText(m_reading->isStopped() ? ReadingCards::tr("Stopping…")
                          : seconds.total > 0    ? ReadingCards::tr("Read %1 of %2")
                                                    .arg(formatWholeSeconds(seconds.done),
                                                         formatWholeSeconds(seconds.total))
                                              : ReadingCards::tr("Reading…"));
        const bool isKnown = files.total > 1 || seconds.total > 0;
        m_bar->setRange(0, isKnown ? stepsInFile * std::max(files.total, 1) : 0);
        m_bar->setValue(stepsInFile * files.done +
                        stepsInFile * seconds.done / std::max(seconds.total, 1));
        m_stop->setEnabled(!m_reading->isStopped());
        if (const std::optional<Memory>& board = m_reading->board())
            m_mirror->showBoard(*board);
        m_mirror->setHidden(!m_reading->board());
    }

    const Reading* m_reading;
    QLabel* m_name;
    QLabel* m_status;
    Mirror* m_mirror;
    QProgressBar* m_bar;
    QToolButton* m_stop;
};
} // namespace

ReadingCards::ReadingCards(Session& session, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_engine(session.engine()), m_preferences(preferences)
{
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    hide();
    parent->installEventFilter(this);
    connect(&session.opener(), &Opener::takingLong, this, &ReadingCards::addCard);
    connect(&m_engine, &GameEngine::statusChanged, this, &ReadingCards::place);
}

bool ReadingCards::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool ReadingCards::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        place();
    return false;
}

void ReadingCards::addCard(Reading* reading)
{
    auto* card = new ReadingCard(reading, m_preferences);
    layout()->addWidget(card);
    card->show();
    ++m_cards;
    connect(reading, &QObject::destroyed, this, [this, card] {
        delete card;
        --m_cards;
        place();
    });
    place();
}

void ReadingCards::place()
{
    constexpr QPoint inset(20, 24);
    const bool isShown = m_cards > 0 && !m_engine.isLive();
    if (isShown) {
        QRect area({}, sizeHint());
        area.moveBottomRight(parentWidget()->rect().bottomRight() - inset);
        setGeometry(area);
        raise();
    }
    setVisible(isShown);
}
} // namespace sf
