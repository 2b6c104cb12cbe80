#include "qt/coach_service.h"
#include "support/support.h"

#include <QSignalSpy>
using namespace sf;
using namespace sf::test;

class CoachServiceTest : public QObject {
    Q_OBJECT
    using Job = CoachService::Job;
    const GameState m_state = startGame(setupOf(Rules::Classic, 18));

private slots:

    void onlyTheNewestRequestOfAKindIsAnsweredAndOnThisThread()
    {
        CoachService service;
        QList<qsizetype> answers;
        const auto note = [&](const Advice& advice) {
            QCOMPARE(QThread::currentThread(), thread());
            answers << std::ssize(advice.best);
        };
        service.advise(Job::Hint, m_state, {.count = 1}, this, note);
        service.advise(Job::Hint, m_state, {.count = 2}, this, note);
        service.advise(Job::Play, m_state, {.count = 3}, this, note);
        service.finish();
        std::ranges::sort(answers);
        QCOMPARE(answers, QList<qsizetype>({2, 3}));
        service.advise(Job::Hint, m_state, {}, this, note);
        service.cancel(Job::Hint);
        service.finish();
        QCOMPARE(answers.size(), 2);
    }

    void aReceiverThatHasGoneGetsNoAnswer()
    {
        CoachService service;
        int answers = 0;
        {
            QObject receiver;
            service.advise(Job::Hint, m_state, {}, &receiver, [&](const Advice&) { ++answers; });
            service.review(Timeline(m_state.setup), &receiver, [&](const Review&) { ++answers; });
        }
        service.finish();
        QCOMPARE(answers, 0);
    }

    void anExceptionOnEitherSideIsReportedAndTheServiceGoesOn()
    {
        CoachService service;
        QStringList failures;
        connect(&service, &CoachService::failed, this,
                [&](Job, const QString& message) { failures << message; });
        service.advise(Job::Hint, m_state,
                       {.isCancelled = []() -> bool { throw Error("in the search"); }}, this,
                       [](const Advice&) {});
        service.finish();
        service.advise(Job::Hint, m_state, {}, this,
                       [](const Advice&) { throw Error("in the answer"); });
        service.finish();
        QCOMPARE(failures, QStringList({"in the search", "in the answer"}));
    }
};

SF_TEST_MAIN(coach_service_test, QCoreApplication, CoachServiceTest)
#include "coach_service_test.moc"
