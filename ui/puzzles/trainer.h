#pragma once

#include "board/board_source.h"
#include "board/place_chooser.h"
#include "coaching/autoplay.h"
#include "puzzles/puzzle_sets.h"
#include "review/lesson.h"
#include "settings/preferences.h"
#include "training/answers.h"
#include "training/workout.h"

#include <QTimer>

namespace sf {
/// A goal that somebody typed may have no answer, and the search must not go on for ever.
std::function<bool()> withTimeLimit(const Progress& progress);

/// Takes the player through a set of puzzles: sets each up, judges every try, and shows the answer.
/// Each try is a branch of the open game.
class Trainer : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t {
        Off,
        Thinking, ///< The coach is dealing, judging, or looking for the answer.
        Ready,
        Trying,
        Solved,
        Failed,
        Answering, ///< The answer is being played.
        Answered,  ///< It is outlined.
        Finished,  ///< With the set.
    };

    Trainer(Session& session, CoachService& coach, LibraryService& library,
            Preferences& preferences, Autoplay& autoplay, BoardSource& board);

    Stage stage() const { return m_stage; }

    bool isOn() const { return m_stage != Stage::Off; }

    // While it is on.
    const Workout& workout() const { return m_workout; }

    const Exercise& exercise() const { return m_workout.exercise(); }

    /// With the answer for the pieces that were dealt.
    const Puzzle& puzzle() const { return m_puzzle; }

    const AttemptReport& report() const { return m_report; }

    /// Why the latest try at this puzzle was weaker than the answer. Empty if there was none.
    const Lesson& lesson() const { return m_lesson; }

    /// Whether a place can be chosen at leisure, with the game standing still.
    bool isChoosing() const
    {
        return m_stage == Stage::Ready && m_chooser.isOn() && !m_engine.isLive();
    }

    PlaceChooser& chooser() { return m_chooser; }

    /// How many of a pattern's queues allow the goal, in words. Empty if that is not known.
    const QString& odds() const { return m_odds; }

    enum class Go : std::uint8_t { WhenAsked, Now };
    void start(PuzzleSet set, std::size_t index = 0, Go go = Go::WhenAsked);
    /// Starts with the piece on show, and goes on to the later mistakes among the verdicts.
    void retryMistakes(std::span<const Verdict> verdicts);
    /// What Start does between tries: the likeliest next step. False if it has none to take.
    bool proceed();
    /// A pattern is dealt anew, unless its answer has just been shown.
    void tryAgain();
    void showAnswer();
    void next();
    void leave();
    /// Goes on to the next, and never offers this one again.
    void dismiss();
    /// The player has had help, so this try does not count as the first.
    void noteHelp();

signals:
    void changed();
    /// The set is finished, and the player asks to go on.
    void moreWanted();

private:
    void present(Go go);
    /// Opens the stored game that the exercise is a moment of.
    void openGame(Go go);
    void deal(Go go);
    /// Puts the game at the start of a try, on a new branch if need be. False if that failed.
    bool rewind();
    void begin(Go go);
    void playChoice(const Placement& place);
    void followPlay();
    void followPlayStart();
    void followStatus();
    void conclude(const AttemptReport& report);
    void performAnswer(const std::optional<Answer>& answer,
                       const std::optional<std::vector<Buttons>>& frames);
    /// What the kind of drill does after a verdict.
    void followUp(bool hasSucceeded);
    void noteSolved();
    void record(PuzzleStore::Try result);
    void setStage(Stage stage);
    void showMarks();

    Session& m_session;
    const GameEngine& m_engine;
    CoachTask m_task;
    LibraryService& m_library;
    Preferences& m_preferences;
    Autoplay& m_autoplay;
    BoardSource& m_board;

    Stage m_stage = Stage::Off;
    Workout m_workout;
    Puzzle m_puzzle;
    AttemptReport m_report;
    Lesson m_lesson;
    QString m_odds;
    PlaceChooser m_chooser;
    bool m_isFirstTry = true;
    QTimer m_pause; ///< Between a verdict and the next try, where that comes by itself.

    /// The line of play that tries branch from. None until a puzzle's game has been opened.
    std::optional<Branch> m_source;
    Edit m_opening;                  ///< Each try begins with this.
    std::optional<Timeline> m_start; ///< Up to the opening.
    Frame m_answerEnd = 0;
    bool m_isChangingTheGame = false;
    bool m_showsPlan = false;
};
} // namespace sf
