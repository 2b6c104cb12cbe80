#include "qt/coach_service.h"
#include "support/support.h"

#include <QSignalSpy>
using namespace sf;
using namespace sf::test;

class CoachServiceTest : public QObject {
    Q_OBJECT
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
        CoachTask hint(service, nullptr);
        CoachTask play(service, nullptr);
        hint.advise(m_state, {.count = 1}, note);
        hint.advise(m_state, {.count = 2}, note);
        play.advise(m_state, {.count = 3}, note);
        service.finish();
        std::ranges::sort(answers);
        QCOMPARE(answers, QList<qsizetype>({2, 3}));
        hint.advise(m_state, {}, note);
        hint.cancel();
        service.finish();
        QCOMPARE(answers.size(), 2);
    }

    void aReceiverThatHasGoneGetsNoAnswer()
    {
        CoachService service;
        int answers = 0;
        CoachTask(service, nullptr).advise(m_state, {}, [&](const Advice&) { ++answers; });
        service.finish();
        QCOMPARE(answers, 0);
    }

    void anExceptionOnEitherSideIsReportedAndTheServiceGoesOn()
    {
        CoachService service;
        QStringList failures;
        connect(&service, &CoachService::failed, this,
                [&](const QString& message) { failures << message; });
        CoachTask task(service, nullptr);
        task.run([](const Coach&, const Progress&) -> int { throw Error("in the search"); },
                 [](int) {});
        service.finish();
        task.advise(m_state, {}, [](const Advice&) { throw Error("in the answer"); });
        service.finish();
        QCOMPARE(failures, QStringList({"in the search", "in the answer"}));
    }
};

SF_TEST_MAIN(coach_service_test, QCoreApplication, CoachServiceTest)
#include "coach_service_test.moc"
