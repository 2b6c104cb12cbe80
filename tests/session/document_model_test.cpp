#include "formats/recording/recording.h"
#include "history/input_edits.h"
#include "session/game_document.h"
#include "support/fake_time.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

namespace {
/// A game with no snapshots and no sharing: each branch is a plain list of frames.
struct NaiveGame {
    struct Line {
        std::vector<Buttons> buttons{{}};
        std::map<Frame, Position> edits;
    };

    std::map<BranchId, Line> lines{{BranchId::Main, {}}};
    BranchId current = BranchId::Main;

    Line& line() { return lines[current]; }

    static GameState replay(const Setup& setup, const Line& line, Frame until)
    {
        GameState state = startGame(setup);
        Script script;
        for (std::size_t index = 1;; ++index) {
            if (const auto edit = line.edits.find(state.frame); edit != line.edits.end()) {
                applyPosition(state, edit->second);
                script = edit->second.queue;
            }
            if (index == line.buttons.size() || state.frame == until || state.ended())
                return state;
            step(state, line.buttons[index], script);
        }
    }

    void cut(Frame first, Frame last, bool forks)
    {
        if (forks) {
            const Line copy = line();
            current = BranchId{static_cast<int>(lines.rbegin()->first) + 1};
            line() = copy;
        }
        line().buttons.resize(last - first + 1);
        line().edits.erase(line().edits.upper_bound(last), line().edits.end());
    }
};

/// Does random things to a document and to the naive model alike.
class ModelRun {
public:
    ModelRun(Rules rules, std::uint64_t seed) : m_random{seed}
    {
        m_document.replace({{Game::fresh(setupOf(rules, 5, seed)), 0}});
    }

    void act()
    {
        const Frame span = m_engine.timeline().last() - first() + 1;
        switch (m_random.below(9)) {
        case 0:
        case 1:
            play();
            break;
        case 2:
            m_engine.seek(first() + m_random.below(span));
            break;
        case 3:
            toggle(1 + m_random.below(span));
            break;
        case 4:
            editBoard();
            break;
        case 5:
            switchBranch();
            break;
        case 6:
            if (m_document.history().canUndo()) {
                m_document.undo();
                travel(m_undo, m_redo);
            }
            break;
        case 7:
            if (m_document.history().canRedo()) {
                m_document.redo();
                travel(m_redo, m_undo);
            }
            break;
        default:
            if (m_random.below(3) == 0)
                saveAndLoad();
        }
    }

    bool agrees()
    {
        const Game& game = m_engine.game();
        for (const auto& [id, line] : m_model.lines)
            if (game.find(id) == nullptr || game.find(id)->timeline.lastState() !=
                                                NaiveGame::replay(game.setup(), line, maxFrames))
                return false;
        return game.branches().size() == m_model.lines.size() &&
               game.current().id == m_model.current &&
               m_engine.state() ==
                   NaiveGame::replay(game.setup(), m_model.line(), m_engine.state().frame);
    }

private:
    Frame first() const { return m_engine.timeline().first(); }

    void remember()
    {
        m_undo.push_back(m_model);
        m_redo.clear();
        m_topIsPlay = false;
    }

    void travel(std::vector<NaiveGame>& from, std::vector<NaiveGame>& to)
    {
        to.push_back(std::exchange(m_model, from.back()));
        from.pop_back();
        m_topIsPlay = false;
    }

    void play()
    {
        if (m_engine.state().ended())
            return;
        if (m_topIsPlay)
            m_redo.clear();
        else if (!m_undo.empty() || !m_redo.empty() || !m_engine.atEnd()) {
            remember();
            m_topIsPlay = true;
        }
        m_model.cut(first(), m_engine.state().frame, !m_engine.atEnd());
        std::vector<Buttons> frames(m_random.below(300));
        for (Buttons& buttons : frames)
            buttons = Buttons::fromBits(m_random.below(4) == 0 ? m_random.below(1024) & 0x3e3 : 0);
        const Frame start = m_engine.state().frame;
        RecordedPlayer player(start, frames);
        m_engine.play(player);
        m_time.beats(static_cast<int>(frames.size()));
        std::copy_n(frames.begin(), m_engine.state().frame - start,
                    std::back_inserter(m_model.line().buttons));
        m_engine.stop();
    }

    void toggle(std::size_t index)
    {
        remember();
        std::vector<Buttons>& buttons = m_model.line().buttons;
        buttons.resize(std::max(buttons.size(), index + 1));
        buttons[index] |= Button::Left;
        const Frame frame = first() + static_cast<Frame>(index);
        m_document.edit([&](Game& game) { setButton(game, frame, frame, Button::Left, true); });
    }

    void editBoard()
    {
        remember();
        Edit edit{m_engine.state().frame, Edit::Kind::Position, positionOf(m_engine.state())};
        edit.position.board.clear();
        edit.position.queue = parseQueue("IOTIOTSZ");
        m_model.cut(first(), edit.frame, true);
        m_model.line().edits[edit.frame] = edit.position;
        m_document.edit([&](Game& game) { game.branchWith(edit); });
    }

    void switchBranch()
    {
        remember();
        m_model.current =
            std::next(m_model.lines.begin(), m_random.below(static_cast<int>(m_model.lines.size())))
                ->first;
        m_document.edit([&](Game& game) { game.switchTo(m_model.current); });
    }

    void saveAndLoad()
    {
        m_document.replace(
            {{readRecording(writeRecording(m_engine.game())).game, m_engine.state().frame}});
        m_undo.clear();
        m_redo.clear();
        m_topIsPlay = false;
    }

    GameDocument m_document;
    GameEngine& m_engine = m_document.engine();
    FakeTime m_time{m_engine.clock()};
    Random m_random;
    NaiveGame m_model;
    std::vector<NaiveGame> m_undo;
    std::vector<NaiveGame> m_redo;
    bool m_topIsPlay = false;
};
} // namespace

class DocumentModelTest : public QObject {
    Q_OBJECT
private slots:

    void randomRunsAgreeWithANaiveModel()
    {
        for (int seed = 0; seed < 60; ++seed) {
            ModelRun run(static_cast<Rules>(seed % 3), seed);
            for (int action = 0; action < 120; ++action) {
                run.act();
                QVERIFY2(run.agrees(),
                         qPrintable(QString("seed %1, action %2").arg(seed).arg(action)));
            }
        }
    }
};

SF_TEST_MAIN(document_model_test, QCoreApplication, DocumentModelTest)
#include "document_model_test.moc"
