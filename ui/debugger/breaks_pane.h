#pragma once

#include "debugger/condition_box.h"
#include "docks/pane.h"
#include "input/commands.h"

#include <QAbstractListModel>

class QCheckBox;
class QLabel;

namespace sf {
/// The frames that a search has found.
class MatchList : public QAbstractListModel {
    Q_OBJECT

public:
    MatchList(const GameEngine& engine, QObject* parent)
        : QAbstractListModel(parent), m_engine(engine)
    {}

    const std::vector<Frame>& frames() const { return m_frames; }

    void setFrames(std::vector<Frame> frames);

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_frames.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    const GameEngine& m_engine;
    std::vector<Frame> m_frames;
};

/// Finds the frames on which a condition turns true, and can pause the game on them.
class BreaksPane : public Pane {
    Q_OBJECT

public:
    BreaksPane(Session& session, const Preferences& preferences, const Commands& commands);
    void focusCondition();
    /// Goes to the next match, or with `direction` -1 to the previous one.
    void jump(int direction);

protected:
    void gameChanged() override;

private:
    QWidget* makeExamples();
    void arm();

    ConditionBox* m_box;
    QLabel* m_status;
    QCheckBox* m_breaks;
    MatchList* m_matches;
};
} // namespace sf
