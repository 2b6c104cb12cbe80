#pragma once

#include "history/game.h"
#include "qt/frame_clock.h"
#include "qt/keyboard_player.h"
#include "rules/picture.h"

namespace sf {
/// Runs a game in real time and moves through its history. Seeking emits the same signals as
/// playing, so no listener needs to know which it is shown.
class GameEngine : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t {
        Stopped,
        Countdown,
        Playing,   ///< New frames are being made.
        Replaying, ///< Recorded frames are being shown, in either direction.
    };
    Q_ENUM(Status)

    using Breakpoint = std::function<bool(const GameState&)>;

    static constexpr double slowest = 0.1;
    static constexpr double fastest = 8;

    explicit GameEngine(QObject* parent = nullptr);

    const Game& game() const { return m_game; }

    const Timeline& timeline() const { return m_game.timeline(); }

    /// The frame on show.
    const GameState& state() const { return m_state; }

    const Picture& picture() const { return m_picture; }

    Status status() const { return m_status; }

    bool isLive() const { return m_status == Status::Playing || m_status == Status::Countdown; }

    bool atEnd() const { return m_state.frame == timeline().last(); }

    /// Whether no frame has been played yet.
    bool isUnplayed() const { return timeline().last() == timeline().first(); }

    /// 3, 2 or 1 during the countdown.
    int countdown() const;

    /// Of playback, in frames a frame; negative when going backwards.
    double replaySpeed() const { return m_speed; }

    /// Whether somebody other than the person at the keyboard is playing.
    bool hasStandIn() const { return m_player != &m_keyboard; }

    FrameClock& clock() { return m_clock; }

    /// Stops, and shows `frame` of another game or of a changed one.
    void setGame(Game game, Frame frame);
    void noteHelp(Help help);
    /// In a match, names the bot that has the other board. The coach has no name.
    void nameOpponent(const QString& name);

    void setHeldButtons(Buttons held);

    /// Who plays the other side of every match. The game never waits for the opponent.
    void setOpponent(Player& opponent) { m_opponent = &opponent; }

    const TakeOver& takeOver() const { return m_takeOver; }

    void setTakeOver(const TakeOver& how) { m_takeOver = how; }

    /// Stops play and playback on each frame where `breakpoint` turns true.
    void setBreakpoint(Breakpoint breakpoint);

    /// Plays on from the frame on show, at once. Any future is left behind as a branch.
    void play(Player& player);

    void play() { play(m_keyboard); }

    /// As `play`, after a countdown.
    void playAfterCountdown();
    /// Goes back to where the last placed piece spawned, and plays from there.
    void takeBack();
    /// Plays a single frame with the buttons that are held.
    void advanceFrame();
    void replay(double speed);
    void stop();
    void seek(Frame frame);
    void seekNextPiece();
    void seekPreviousPiece();
signals:
    /// Another frame is on show. `events` is empty unless the game ran forwards into it.
    void tick(sf::Events events);
    void boardChanged();
    /// A frame is due: the last moment for devices that are polled to report their buttons.
    void aboutToTick();
    /// The status, or the countdown's number, has changed.
    void statusChanged();
    /// The game has changed, other than by gaining a frame.
    void gameChanged();
    /// Emitted before the first frame of each stretch of play, while the game is as it was.
    void aboutToPlay();
    /// Play has left the future behind, and is on a new branch.
    void branched();
    /// A frame was played and added to the game.
    void played();
    void breakpointHit();
    /// Play cannot go on, because a limit has been reached.
    void refused(const QString& reason);

private:
    void onBeat();
    bool prepareToPlay();
    void countDown();
    void playFrame();
    void replayFrames();
    void stopAtBreakpoint();
    void setStatus(Status status);
    void show(Events events = {});

    Game m_game;
    GameState m_state;
    Picture m_picture;
    FrameClock m_clock;
    KeyboardPlayer m_keyboard;
    Player* m_player = &m_keyboard;
    Player* m_opponent = nullptr;
    TakeOver m_takeOver;
    Breakpoint m_breakpoint;
    Status m_status = Status::Stopped;
    double m_speed = 1;
    double m_framesOwed = 0;
    int m_countdownBeats = 0;
    bool m_breakpointHolds = false;
    bool m_changedSincePlay = true;
};
} // namespace sf
