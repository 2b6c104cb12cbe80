#pragma once

#include "board/rival_board.h"
#include "board/session_board.h"
#include "board/view.h"
#include "coaching/autoplay.h"
#include "coaching/background_review.h"
#include "coaching/game_review.h"
#include "coaching/hand_guesser.h"
#include "coaching/hints.h"
#include "coaching/sparring_partner.h"
#include "dialogs/prompts.h"
#include "editor/board_editor.h"
#include "editor/page_editor.h"
#include "editor/sharing.h"
#include "input/commands.h"
#include "puzzles/trainer.h"
#include "session/folder_watcher.h"
#include "storage/files.h"

namespace sf {
/// All of one window that is not a widget. Only this folder, which does the wiring, sees it whole.
/// Parts hear a signal in the order in which they stand here, and all before any widget.
struct Parts {
    explicit Parts(QWidget* window) : prompts(window, preferences)
    {
        board.takeBestRunsFrom(library);
    }

    View view() const { return {board, preferences}; }

    Preferences preferences{settingsPath()};
    Commands commands;
    LibraryService library{Library::defaultPath()};
    CoachService coach;
    Prompts prompts;
    Session session{library, prompts};
    SessionBoard board{session};
    RivalBoard rival{session};
    Hints hints{session, coach, board, preferences};
    Autoplay autoplay{session, coach};
    SparringPartner sparringPartner{session, coach, preferences};
    GameReview review{session, coach, library, board};
    BackgroundReview backgroundReview{session, library, review};
    Trainer trainer{session, coach, library, preferences, autoplay, board};
    HandGuesser handGuesser{session, library, preferences};
    FolderWatcher folderWatcher{session.opener(), session.notices()};
    BoardEditor editor{session, board};
    PageEditor pages{session};
    Sharing sharing{session, view()};
};
} // namespace sf
