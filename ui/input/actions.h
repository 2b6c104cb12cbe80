#pragma once

#include "core/buttons.h"

#include <QString>

#include <span>

namespace sf {
/// Everything that a key can do.
enum class Action : std::uint8_t {
    MoveLeft,
    MoveRight,
    SoftDrop,
    TurnClockwise,
    TurnAnticlockwise,
    HardDrop,
    Hold,
    HalfTurn,
    PadUp,
    Start,
    Pause,
    Restart,
    RetryPosition,
    ShowAnswer,
    NextPuzzle,
    DismissPuzzle,
    LeavePuzzle,
    Rewind,
    TakeBack,
    PreviousFrame,
    NextFrame,
    PreviousPiece,
    NextPiece,
    FirstFrame,
    LastFrame,
    Replay,
    ReplayBackwards,
    Slower,
    Faster,
    PlayFromHere,
    PlayTheCoach,
    ZoomIn,
    ZoomOut,
    AdvanceFrame,
    InsertFrame,
    DeleteFrame,
    Bookmark,
    GoTo,
    EditMenus,
    Find,
    FindNext,
    FindPrevious,
    Hint,
    ReviewGame,
    NextMistake,
    PreviousMistake,
    RetryMistake,
    SaveReport,
    CopyMistake,
    WatchCoach,
    PerfectClears,
    TodaysPuzzles,
    Puzzles,
    You,
    TapTester,
    Bots,
    CursorLeft,
    CursorRight,
    CursorUp,
    CursorDown,
    Paint,
    Erase,
    BrushT,
    BrushJ,
    BrushZ,
    BrushO,
    BrushS,
    BrushL,
    BrushI,
    BrushGrey,
    BrushEraser,
    Stamp,
    TurnStamp,
    FillRow,
    InsertRow,
    DeleteRow,
    ShiftRowLeft,
    ShiftRowRight,
    Mirror,
    ClearBoard,
    PreviousPage,
    NextPage,
    PlacePiece,
    AddPage,
    DuplicatePage,
    DeletePage,
    MovePageBack,
    MovePageOn,
    SavePages,
    Home,
    NewGame,
    Open,
    OpenAnotherGame,
    SwitchSides,
    SwitchRegion,
    AboutConsole,
    WhoseGame,
    WhoYouAre,
    ImportFolder,
    WatchFolder,
    WatchConsole,
    ShowVideo,
    Save,
    SaveAs,
    ExportMovie,
    Library,
    Undo,
    Redo,
    EditFrame,
    EditEmpty,
    CopyPosition,
    CopyFumen,
    CopyStackRabbit,
    CopyGameFumen,
    CopyFumenLink,
    CopyImage,
    ExportGif,
    SaveImage,
    SavePosition,
    Paste,
    PlayMode,
    ReviewMode,
    EditMode,
    DebugMode,
    FullScreen,
    Mute,
    Keys,
    Handling,
    Help,
    Quit,
};

enum class ActionGroup : std::uint8_t { Game, History, Debugger, Coach, Editor, Program };

/// Where an action's keys work. A key may serve once in the editor and once outside it.
enum class Scope : std::uint8_t { Game = 1, Editor = 2, Everywhere = 3 };

constexpr bool overlap(Scope a, Scope b)
{
    return (static_cast<int>(a) & static_cast<int>(b)) != 0;
}

struct ActionInfo {
    enum class Kind : std::uint8_t {
        Once,
        Repeats, ///< At the keyboard's own rate.
        Held,    ///< Lasts while its key is down.
    };
    Action action;
    const char* id; ///< In the settings file. Never change one.
    const char* text;
    const char* defaultKeys; ///< Separated by bars.
    ActionGroup group;
    Scope scope;
    Kind kind = Kind::Once;
    Buttons button; ///< The game's button that it holds, if any.

    QString title() const;
    /// Whether a slip onto its key would break off play, so that the key is ignored then.
    bool waitsForPause() const;
};

/// In the order of `Action`.
std::span<const ActionInfo> allActions();

inline const ActionInfo& infoOf(Action action)
{
    return allActions()[static_cast<std::size_t>(action)];
}

QString titleOf(ActionGroup group);
} // namespace sf
