#pragma once

#include "review/review.h"

#include <QStringList>

namespace sf {
/// One placement explained, in the words that the window and a saved report both use.
struct Lesson {
    struct Row {
        QString name;
        QString played;
        QString best;
    };

    QString headline;
    QString cause;  ///< Of a hang. Empty otherwise.
    QString better; ///< Where the better move goes, and what it takes.
    QString cost;
    QList<Row> table;     ///< The facts that differ, and the inputs.
    int piecesToShow = 1; ///< How much of the lines it takes to see the point.
};

/// `state` is the one in which the player chose.
Lesson lessonOf(const GameState& state, const Verdict& verdict, const Hand& hand);

/// A few words, for a list.
QString titleOf(const Verdict& verdict);
QString gradeText(const Verdict& verdict);
} // namespace sf
