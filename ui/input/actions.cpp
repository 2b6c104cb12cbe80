#include "input/actions.h"

#include <QCoreApplication>

namespace sf {
namespace {
using Kind = ActionInfo::Kind;
constexpr Kind repeats = Kind::Repeats;

constexpr ActionInfo gameButton(Action action, const char* id, const char* text, const char* keys,
                                Button button)
{
    return {action, id, text, keys, ActionGroup::Game, Scope::Game, Kind::Held, button};
}

template <ActionGroup Group, Scope Where>
constexpr auto entry =
    [](Action action, const char* id, const char* text, const char* keys, Kind kind = Kind::Once) {
        return ActionInfo{action, id, text, keys, Group, Where, kind, {}};
    };

constexpr auto game = entry<ActionGroup::Game, Scope::Game>;
constexpr auto history = entry<ActionGroup::History, Scope::Game>;
constexpr auto debugger = entry<ActionGroup::Debugger, Scope::Game>;
constexpr auto coach = entry<ActionGroup::Coach, Scope::Game>;
constexpr auto editor = entry<ActionGroup::Editor, Scope::Editor>;
constexpr auto program = entry<ActionGroup::Program, Scope::Everywhere>;

// clang-format off
constexpr std::array actionTable{
    gameButton(Action::MoveLeft, "left", QT_TR_NOOP("Move left"), "Left|Pad Left", Button::Left),
    gameButton(Action::MoveRight, "right", QT_TR_NOOP("Move right"), "Right|Pad Right", Button::Right),
    gameButton(Action::SoftDrop, "softDrop", QT_TR_NOOP("Soft drop"), "Down|Pad Down", Button::Down),
    gameButton(Action::TurnClockwise, "clockwise", QT_TR_NOOP("Rotate clockwise"), "Up|X|Pad East", Button::A),
    gameButton(Action::TurnAnticlockwise, "anticlockwise", QT_TR_NOOP("Rotate anticlockwise"), "Z|Pad South", Button::B),
    gameButton(Action::HardDrop, "hardDrop", QT_TR_NOOP("Hard drop"), "Space|Pad North", Button::HardDrop),
    gameButton(Action::Hold, "hold", QT_TR_NOOP("Hold"), "C|Pad West|Pad R1", Button::Hold),
    gameButton(Action::HalfTurn, "halfTurn", QT_TR_NOOP("Rotate 180°"), "A|Pad R2", Button::HalfTurn),
    gameButton(Action::PadUp, "up", QT_TR_NOOP("Up on the d-pad"), "Pad Up", Button::Up),
    entry<ActionGroup::Game, Scope::Everywhere>(Action::Start, "start", QT_TR_NOOP("Start"), "Enter|Num Enter|Pad Start"),
    game(Action::Pause, "pause", QT_TR_NOOP("Pause"), "P|Esc"),
    game(Action::Restart, "restart", QT_TR_NOOP("Play again"), "F2"),
    game(Action::RetryPosition, "retryPosition", QT_TR_NOOP("Retry the position"), "T"),
    game(Action::ShowAnswer, "showAnswer", QT_TR_NOOP("Show the puzzle's answer"), "G"),
    game(Action::NextPuzzle, "nextPuzzle", QT_TR_NOOP("Next puzzle"), "N"),
    game(Action::DismissPuzzle, "dismissPuzzle", QT_TR_NOOP("Never offer this puzzle again"), ""),
    game(Action::LeavePuzzle, "leavePuzzle", QT_TR_NOOP("Leave the puzzle, and play on"), ""),

    history(Action::Rewind, "rewind", QT_TR_NOOP("Rewind while held"), "R|Pad Select", Kind::Held),
    history(Action::TakeBack, "takeBack", QT_TR_NOOP("Take back a piece"), "Backspace|Pad L1"),
    history(Action::PreviousFrame, "previousFrame", QT_TR_NOOP("Previous frame"), ",", repeats),
    history(Action::NextFrame, "nextFrame", QT_TR_NOOP("Next frame"), ".", repeats),
    history(Action::PreviousPiece, "previousPiece", QT_TR_NOOP("Previous piece"), "[", repeats),
    history(Action::NextPiece, "nextPiece", QT_TR_NOOP("Next piece"), "]", repeats),
    history(Action::FirstFrame, "firstFrame", QT_TR_NOOP("First frame"), "Home"),
    history(Action::LastFrame, "lastFrame", QT_TR_NOOP("Last frame"), "End"),
    history(Action::Replay, "replay", QT_TR_NOOP("Play back"), "V"),
    history(Action::ReplayBackwards, "replayBackwards", QT_TR_NOOP("Play backwards"), "Shift+V"),
    history(Action::Slower, "slower", QT_TR_NOOP("Slower playback"), "-"),
    history(Action::Faster, "faster", QT_TR_NOOP("Faster playback"), "="),
    history(Action::PlayFromHere, "playFromHere", QT_TR_NOOP("Play from here"), "Shift+Enter"),
    history(Action::PlayTheCoach, "playTheCoach", QT_TR_NOOP("Play from here against the coach"), "Ctrl+Enter"),
    history(Action::ZoomIn, "zoomIn", QT_TR_NOOP("Zoom the history in"), "Ctrl+=", repeats),
    history(Action::ZoomOut, "zoomOut", QT_TR_NOOP("Zoom the history out"), "Ctrl+-", repeats),

    debugger(Action::AdvanceFrame, "advanceFrame", QT_TR_NOOP("Advance a frame with keys held"), "/", repeats),
    debugger(Action::InsertFrame, "insertFrame", QT_TR_NOOP("Insert a frame"), "Ins", repeats),
    debugger(Action::DeleteFrame, "deleteFrame", QT_TR_NOOP("Delete this frame"), "Del", repeats),
    debugger(Action::Bookmark, "bookmark", QT_TR_NOOP("Bookmark this frame…"), "B"),
    debugger(Action::GoTo, "goTo", QT_TR_NOOP("Go to a frame, piece or time"), "Ctrl+G"),
    debugger(Action::EditMenus, "editMenus", QT_TR_NOOP("Edit the menu frames…"), ""),
    debugger(Action::Find, "find", QT_TR_NOOP("Find or break on a condition"), "Ctrl+F"),
    debugger(Action::FindNext, "findNext", QT_TR_NOOP("Find next"), "F3", repeats),
    debugger(Action::FindPrevious, "findPrevious", QT_TR_NOOP("Find previous"), "Shift+F3", repeats),

    entry<ActionGroup::Coach, Scope::Everywhere>(Action::Hint, "hint", QT_TR_NOOP("Show a hint"), "H"),
    coach(Action::ReviewGame, "reviewGame", QT_TR_NOOP("Review this game"), "F4|Ctrl+R"),
    coach(Action::NextMistake, "nextMistake", QT_TR_NOOP("Next mistake"), "M"),
    coach(Action::PreviousMistake, "previousMistake", QT_TR_NOOP("Previous mistake"), "Shift+M"),
    coach(Action::RetryMistake, "retryMistake", QT_TR_NOOP("Retry this mistake"), "Y"),
    coach(Action::SaveReport, "saveReport", QT_TR_NOOP("Save the report as a web page…"), ""),
    coach(Action::CopyMistake, "copyMistake", QT_TR_NOOP("Copy this mistake as a picture"), ""),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::WatchCoach, "watchCoach", QT_TR_NOOP("Watch the coach play"), "F8"),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::PerfectClears, "perfectClears", QT_TR_NOOP("Find perfect clears"), "F7"),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::TodaysPuzzles, "todaysPuzzles", QT_TR_NOOP("Today's practice"), "F9"),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::Puzzles, "puzzles", QT_TR_NOOP("All puzzles…"), "Ctrl+P"),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::You, "progress", QT_TR_NOOP("You"), "Ctrl+Shift+L"),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::TapTester, "tapTester", QT_TR_NOOP("Test your tap speed…"), ""),
    entry<ActionGroup::Coach, Scope::Everywhere>(Action::Bots, "bots", QT_TR_NOOP("Bots…"), ""),

    editor(Action::CursorLeft, "cursorLeft", QT_TR_NOOP("Cursor left"), "Left", repeats),
    editor(Action::CursorRight, "cursorRight", QT_TR_NOOP("Cursor right"), "Right", repeats),
    editor(Action::CursorUp, "cursorUp", QT_TR_NOOP("Cursor up"), "Up", repeats),
    editor(Action::CursorDown, "cursorDown", QT_TR_NOOP("Cursor down"), "Down", repeats),
    editor(Action::Paint, "paint", QT_TR_NOOP("Paint at the cursor"), "Space"),
    editor(Action::Erase, "erase", QT_TR_NOOP("Erase at the cursor"), "Del|Backspace"),
    editor(Action::BrushT, "brushT", QT_TR_NOOP("T's colour"), "T"),
    editor(Action::BrushJ, "brushJ", QT_TR_NOOP("J's colour"), "J"),
    editor(Action::BrushZ, "brushZ", QT_TR_NOOP("Z's colour"), "Z"),
    editor(Action::BrushO, "brushO", QT_TR_NOOP("O's colour"), "O"),
    editor(Action::BrushS, "brushS", QT_TR_NOOP("S's colour"), "S"),
    editor(Action::BrushL, "brushL", QT_TR_NOOP("L's colour"), "L"),
    editor(Action::BrushI, "brushI", QT_TR_NOOP("I's colour"), "I"),
    editor(Action::BrushGrey, "brushGrey", QT_TR_NOOP("Grey"), "G"),
    editor(Action::BrushEraser, "eraser", QT_TR_NOOP("Eraser"), "E"),
    editor(Action::Stamp, "stamp", QT_TR_NOOP("Stamp whole pieces"), "P"),
    editor(Action::TurnStamp, "turnStamp", QT_TR_NOOP("Rotate the stamp"), "X"),
    editor(Action::FillRow, "fillRow", QT_TR_NOOP("Fill the row but for the cursor"), "F"),
    editor(Action::InsertRow, "insertRow", QT_TR_NOOP("Insert a row"), "N|Ins"),
    editor(Action::DeleteRow, "deleteRow", QT_TR_NOOP("Delete the row"), "D"),
    editor(Action::ShiftRowLeft, "shiftRowLeft", QT_TR_NOOP("Shift the row left"), "Shift+Left", repeats),
    editor(Action::ShiftRowRight, "shiftRowRight", QT_TR_NOOP("Shift the row right"), "Shift+Right", repeats),
    editor(Action::Mirror, "mirror", QT_TR_NOOP("Mirror"), "M"),
    editor(Action::ClearBoard, "clearBoard", QT_TR_NOOP("Clear the board"), "Shift+Del"),
    editor(Action::PreviousPage, "previousPage", QT_TR_NOOP("Previous fumen page"), "PgUp|[", repeats),
    editor(Action::NextPage, "nextPage", QT_TR_NOOP("Next fumen page"), "PgDown|]", repeats),
    editor(Action::PlacePiece, "placePiece", QT_TR_NOOP("Place the page's piece"), "Q"),
    editor(Action::AddPage, "addPage", QT_TR_NOOP("Lock into a new page"), "A"),
    editor(Action::DuplicatePage, "duplicatePage", QT_TR_NOOP("Duplicate the page"), "Ctrl+D"),
    editor(Action::DeletePage, "deletePage", QT_TR_NOOP("Delete the page"), "Ctrl+Del"),
    editor(Action::MovePageBack, "movePageBack", QT_TR_NOOP("Move the page earlier"), "Shift+PgUp", repeats),
    editor(Action::MovePageOn, "movePageOn", QT_TR_NOOP("Move the page later"), "Shift+PgDown", repeats),
    editor(Action::SavePages, "savePages", QT_TR_NOOP("Save all pages…"), ""),

    program(Action::Home, "home", QT_TR_NOOP("Home"), "F5"),
    program(Action::NewGame, "newGame", QT_TR_NOOP("New game…"), "Ctrl+N"),
    program(Action::Open, "open", QT_TR_NOOP("Open…"), "Ctrl+O"),
    program(Action::OpenAnotherGame, "openAnotherGame", QT_TR_NOOP("Another game of this file…"), "Ctrl+Shift+O"),
    program(Action::SwitchSides, "switchSides", QT_TR_NOOP("See the opponent's side"), ""),
    program(Action::SwitchRegion, "switchRegion", QT_TR_NOOP("Switch NTSC and PAL"), ""),
    program(Action::AboutConsole, "aboutConsole", QT_TR_NOOP("About the console…"), ""),
    program(Action::WhoseGame, "whoseGame", QT_TR_NOOP("Whose game is this…"), ""),
    program(Action::WhoYouAre, "whoYouAre", QT_TR_NOOP("Who you are…"), ""),
    program(Action::ImportFolder, "importFolder", QT_TR_NOOP("Import a folder…"), ""),
    program(Action::WatchFolder, "watchFolder", QT_TR_NOOP("Watch a folder…"), ""),
    program(Action::WatchConsole, "watchConsole", QT_TR_NOOP("Watch a console…"), ""),
    program(Action::ShowVideo, "showVideo", QT_TR_NOOP("Show this moment in the video"), "F6"),
    program(Action::Save, "save", QT_TR_NOOP("Save"), "Ctrl+S"),
    program(Action::SaveAs, "saveAs", QT_TR_NOOP("Save as…"), "Ctrl+Shift+S"),
    program(Action::ExportMovie, "exportMovie", QT_TR_NOOP("Export an FM2 movie…"), ""),
    program(Action::Library, "library", QT_TR_NOOP("Library"), "Ctrl+L"),
    program(Action::Undo, "undo", QT_TR_NOOP("Undo"), "Ctrl+Z", repeats),
    program(Action::Redo, "redo", QT_TR_NOOP("Redo"), "Ctrl+Shift+Z|Ctrl+Y", repeats),
    program(Action::EditFrame, "editFrame", QT_TR_NOOP("Edit this frame"), "Ctrl+E"),
    program(Action::EditEmpty, "editEmpty", QT_TR_NOOP("Edit an empty board"), "Ctrl+Shift+N"),
    program(Action::CopyPosition, "copyPosition", QT_TR_NOOP("Copy the position as text"), "Ctrl+C"),
    program(Action::CopyFumen, "copyFumen", QT_TR_NOOP("Copy the position as a fumen"), "Ctrl+Shift+C"),
    program(Action::CopyStackRabbit, "copyStackRabbit", QT_TR_NOOP("Copy the position for StackRabbit"), ""),
    program(Action::CopyGameFumen, "copyGameFumen", QT_TR_NOOP("Copy all pages as a fumen"), "Ctrl+Shift+G"),
    program(Action::CopyFumenLink, "copyFumenLink", QT_TR_NOOP("Copy all pages as a link"), ""),
    program(Action::CopyImage, "copyImage", QT_TR_NOOP("Copy the board as a picture"), "Ctrl+I"),
    program(Action::ExportGif, "exportGif", QT_TR_NOOP("Export an animated GIF…"), ""),
    program(Action::SaveImage, "saveImage", QT_TR_NOOP("Save the board as a PNG…"), "Ctrl+Shift+I"),
    program(Action::SavePosition, "savePosition", QT_TR_NOOP("Save the position…"), "Ctrl+Shift+P"),
    program(Action::Paste, "paste", QT_TR_NOOP("Paste a position, fumen or picture"), "Ctrl+V"),
    program(Action::PlayMode, "playMode", QT_TR_NOOP("Play"), "Ctrl+1"),
    program(Action::ReviewMode, "reviewMode", QT_TR_NOOP("Review"), "Ctrl+2"),
    program(Action::EditMode, "editMode", QT_TR_NOOP("Edit"), "Ctrl+3"),
    program(Action::DebugMode, "debugMode", QT_TR_NOOP("Debug"), "Ctrl+4"),
    program(Action::FullScreen, "fullScreen", QT_TR_NOOP("Full screen"), "F11"),
    program(Action::Mute, "mute", QT_TR_NOOP("Mute"), "Ctrl+M"),
    program(Action::Keys, "keys", QT_TR_NOOP("Keys and pads…"), "Ctrl+K"),
    program(Action::Handling, "handling", QT_TR_NOOP("Handling…"), "Ctrl+H"),
    program(Action::Help, "help", QT_TR_NOOP("Current keys"), "F1"),
    program(Action::Quit, "quit", QT_TR_NOOP("Quit"), "Ctrl+Q"),
};

// clang-format on

constexpr bool tableFollowsEnum()
{
    for (std::size_t index = 0; index < actionTable.size(); ++index)
        if (static_cast<std::size_t>(actionTable[index].action) != index)
            return false;
    return actionTable.back().action == Action::Quit;
}

static_assert(tableFollowsEnum());
} // namespace

QString ActionInfo::title() const
{
    return QCoreApplication::translate("sf", text);
}

bool ActionInfo::waitsForPause() const
{
    constexpr std::array meantForPlay{Action::Rewind, Action::TakeBack, Action::Hint,
                                      Action::WatchCoach};
    const bool looksBack = group == ActionGroup::History || group == ActionGroup::Debugger ||
                           group == ActionGroup::Coach;
    return (looksBack || action == Action::Help) && std::ranges::count(meantForPlay, action) == 0;
}

std::span<const ActionInfo> allActions()
{
    return actionTable;
}

QString titleOf(ActionGroup group)
{
    constexpr std::array titles{QT_TR_NOOP("Game"),  QT_TR_NOOP("History"), QT_TR_NOOP("Debugger"),
                                QT_TR_NOOP("Coach"), QT_TR_NOOP("Editor"),  QT_TR_NOOP("Program")};
    return QCoreApplication::translate("sf", titles[static_cast<int>(group)]);
}
} // namespace sf
