#pragma once

#include "window/parts.h"

namespace sf {
class DockArea;
class Playfield;
class YouPage;

/// Says what each command does that needs no dock, and keeps every command's state in step.
void wireCommands(Parts& parts, QWidget* window);
/// Before the first game under its rules, the board waits and shows the keys.
void startChosenGame(Parts& parts, const Setup& setup, const QString& seed = {});
void openChosenFile(Parts& parts);
/// Adds the docks, and says what the commands do that bring one to the front.
void wireDocks(Parts& parts, DockArea* docks, Playfield* playfield);
/// Passes settings on to the parts that need them, and their news back.
void wireSettings(Parts& parts, QWidget* window);
/// Says what the commands for puzzles and the tap tester do.
void wireTraining(Parts& parts, QWidget* window);
/// One that needs no game of the player's.
void startDrill(Parts& parts, const Practice& drill);
void startTodaysPuzzles(Parts& parts, QWidget* window);
/// Sets the mistakes on the report's cards as puzzles.
void practiseMistakes(Parts& parts);
void practiseLostRounds(Parts& parts, QWidget* window);
void wireYou(Parts& parts, YouPage* you, QWidget* window);
/// Says what the commands about players do, and asks once who the user is.
void wirePlayers(Parts& parts, QWidget* window);

/// Says what the commands for videos, a live console and a watched folder do.
void wireCaptures(Parts& parts, QWidget* window);
void watchConsole(Parts& parts, QWidget* window);

void showLibrary(Parts& parts, QWidget* window);
/// Shows what came of each import, and has the new games reviewed.
void wireImports(Parts& parts, QWidget* window);
} // namespace sf
