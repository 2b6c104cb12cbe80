#include "storage/review_text.h"

#include "formats/text.h"
#include "formats/upgrades.h"
#include "storage/old_reasons.h"

#include <charconv>

namespace sf {
namespace {
constexpr int reviewVersion = 3;
constexpr double largestValue = 1e15;

/// Each of these two takes a value with its range, so that one list of fields serves both.
class NumberWriter {
public:
    template <typename Value>
    void operator()(Value value, qint64 /*low*/, qint64 /*high*/)
    {
        text += QByteArray::number(static_cast<qint64>(value)) + ' ';
    }

    void inHundredths(double value)
    {
        (*this)(qRound64(100 * std::clamp(value, -largestValue, largestValue)), 0, 0);
    }

    void byKey(const Finding* finding)
    {
        text += QByteArray(finding != nullptr ? finding->key : "-") + ' ';
    }

    QByteArray text;
};

class NumberReader {
public:
    explicit NumberReader(const QByteArray& text)
        : m_next(text.constData()), m_end(m_next + text.size())
    {}

    template <typename Value>
    void operator()(Value& value, qint64 low, qint64 high)
    {
        qint64 number = 0;
        const auto [end, error] = std::from_chars(m_next, m_end, number);
        if (error != std::errc() || end == m_end || number < low || number > high)
            fail(QObject::tr("the stored review is damaged"));
        m_next = end + 1;
        value = static_cast<Value>(number);
    }

    void inHundredths(double& value)
    {
        (*this)(value, qRound64(-100 * largestValue), qRound64(100 * largestValue));
        value /= 100;
    }

    void byKey(const Finding*& finding)
    {
        const char* end = std::find(m_next, m_end, ' ');
        finding = findingNamed({m_next, end});
        m_next = end == m_end ? end : end + 1;
    }

private:
    const char* m_next;
    const char* m_end;
};

void visitPlacement(auto& placement, auto& field)
{
    field(placement.piece.type, 0, tetrominoCount - 1);
    field(placement.piece.set, 0, 1);
    field(placement.piece.turn, 0, 3);
    field(placement.piece.x, -4, 20);
    field(placement.piece.y, -4, 44);
    field(placement.usesHold, 0, 1);
    field(placement.spin, 0, 2);
}

void visitHand(auto& hand, auto& field)
{
    field(hand.technique, 0, 1);
    field(hand.tapHertz, Hand::slowestHertz, Hand::fastestHertz);
    field(hand.reaction, 0, Hand::slowestReaction);
    field(hand.plainMoves, 0, 1);
    field(hand.quickTaps, 0, 1);
}

void visitAftermath(Aftermath& aftermath, auto& field)
{
    int thousandths = qRound(1000 * aftermath.risk);
    field(thousandths, 0, 1000);
    aftermath.risk = thousandths / 1000.0;
    std::size_t length = aftermath.line.size();
    field(length, 0, 50);
    aftermath.line.resize(length);
    for (Placement& placement : aftermath.line)
        visitPlacement(placement, field);
}

void visitVerdict(Verdict& verdict, auto& field, int version)
{
    constexpr int most = 2 * maxFrames;
    field(verdict.frame, 0, most);
    field(verdict.lock, verdict.frame, most);
    field(verdict.number, 0, most);
    visitPlacement(verdict.played, field);
    visitPlacement(verdict.best, field);
    field(verdict.grade, 0, static_cast<int>(Grade::Blunder));
    if (version >= 3) {
        field.byKey(verdict.finding);
    } else {
        int reason = 0;
        field(reason, 0, oldReasons.size() - 1);
        verdict.finding = findingNamed(oldReasons.at(reason).key);
    }
    field(verdict.misdrop, 0, 1);
    if (version >= 3)
        for (bool* flag : {&verdict.missedAdjustment, &verdict.isTight, &verdict.isPlainHole})
            field(*flag, 0, 1);
    for (double* value : {&verdict.loss, &verdict.expected, &verdict.luck})
        field.inHundredths(*value);

    if (version >= 2) {
        field(verdict.horizon, 0, 2 * maxLines);
        field(verdict.needsQuickTap, 0, 1);
        field.inHundredths(verdict.severity);
        field(verdict.stakes, 0, 2);
        field(verdict.part, 0, 2);
        field(verdict.level, 0, maxLines);
        field(verdict.cleared, 0, 4);
        visitAftermath(verdict.afterPlayed, field);
        visitAftermath(verdict.afterBest, field);
    }
    Slip slip = verdict.slip.value_or(Slip());
    int charge = slip.charge.value_or(-1);
    field(slip.shift, 0, 20);
    if (slip.shift == 0)
        return;
    field(slip.frame, 0, most);
    field(slip.framesLate, 0, 100);
    if (version >= 2) {
        field(slip.cause, 0, 2);
        field(slip.causeFrame, 0, most);
        field(slip.column, 0, 16);
    }
    field(charge, -1, 255);
    slip.charge = charge < 0 ? std::nullopt : std::optional(charge);
    verdict.slip = slip;
}
} // namespace

QByteArray writeReview(const Review& review)
{
    NumberWriter field;
    field(reviewVersion, 0, 0);
    field.inHundredths(review.accuracy);
    field(review.verdicts.size(), 0, 0);
    field(review.version, 0, 0);
    visitHand(review.hand, field);
    for (Verdict verdict : review.verdicts) {
        field.text.back() = '\n';
        visitVerdict(verdict, field, reviewVersion);
    }
    field.text.back() = '\n';
    return field.text;
}

Review readReview(const QByteArray& text)
{
    NumberReader field(text);
    Review review;
    int version = 0;
    int count = 0;
    field(version, 1, std::numeric_limits<int>::max());
    requireKnownVersion(version, reviewVersion);
    if (int unit = 0; version < 3)
        field(unit, 0, static_cast<int>(ValueUnit::Chance));
    field.inHundredths(review.accuracy);
    field(count, 0, 1'000'000);
    review.version = 1;
    if (version >= 2) {
        field(review.version, 1, std::numeric_limits<int>::max());
        visitHand(review.hand, field);
    }
    while (std::ssize(review.verdicts) < count)
        visitVerdict(review.verdicts.emplace_back(), field, version);
    return review;
}

QByteArray writeHand(const Hand& hand)
{
    NumberWriter field;
    visitHand(hand, field);
    return field.text;
}

Hand readHand(const QByteArray& text)
{
    NumberReader field(text);
    Hand hand;
    visitHand(hand, field);
    return hand;
}
} // namespace sf
