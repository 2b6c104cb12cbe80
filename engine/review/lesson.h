#pragma once

#include "review/review.h"
#include "review/surroundings.h"

#include <QStringList>

namespace sf {
/// One placement explained, in the words and pictures that the window and a saved report both use.
struct Lesson {
    QString title; ///< Such as "Piece 58 · blunder".
    QString headline;
    QString detail;
    QString better;           ///< Where the better move goes, and what it takes.
    QString cost;             ///< Empty for a placement that is fine.
    QList<QStringList> table; ///< The facts that differ, under a heading row.
    Surroundings surroundings;
    Diagram played;
    Diagram best;

    QString explanation() const { return (detail + u' ' + better).trimmed(); }
};

Lesson lessonOf(const Timeline& timeline, const Verdict& verdict, const Hand& hand);

/// Whether a person who has seen the better move could simply play it.
bool isEasyToFollow(const Timeline& timeline, const Verdict& verdict);

/// A few words, for a list.
QString titleOf(const Verdict& verdict);
/// The same, as words that go on a sentence.
QString reasonOf(const Verdict& verdict);
QString gradeText(const Verdict& verdict);
QString headText(Head head);
} // namespace sf
