#include "coach/advice.h"

#include "coach/models.h"
#include "rules/rules.h"

#include <cmath>

namespace sf {
namespace {
struct Candidate {
    Placement placement;
    std::optional<std::size_t> choice; ///< None for a played placement that was out of reach.
    Tetromino following;               ///< `None` if it cannot be seen.
    bool isPlayed = false;
    float worth = 0;
};

/// Each round looks one placement deeper, at fewer candidates.
struct Round {
    std::size_t most;
    float margin;
};

constexpr std::array<Round, 4> searchRounds{{{999, 1e9F}, {10, 500}, {5, 100}, {2, 28}}};

template <typename Model>
class Ranking {
public:
    Ranking(const Model& model, const SearchNode& root, const Setup& setup)
        : m_model(model), m_search(model), m_root(root), m_setup(setup)
    {}

    /// Sorts the candidates, best first. As many as are asked for all get a fair look.
    void rank(std::vector<Candidate>& candidates, const Question& question)
    {
        const auto wanted = static_cast<std::size_t>(question.count);
        for (int depth = 0; depth <= Model::depth; ++depth) {
            const float leader = candidates.front().worth;
            const auto contends = [&](std::size_t index) {
                return (index < wanted && depth < 3) ||
                       (index < searchRounds[depth].most &&
                        candidates[index].worth >= leader - searchRounds[depth].margin);
            };
            if (depth > 1 &&
                (candidates.size() < 2 ||
                 (!contends(1) && std::ranges::none_of(candidates.begin() + 1, candidates.end(),
                                                       [&](const Candidate& c) {
                                                           return c.isPlayed && depth < 3;
                                                       }))))
                return;
            std::vector<Candidate*> passed;
            float best = std::numeric_limits<float>::lowest();
            for (std::size_t index = 0; index < candidates.size(); ++index) {
                if (question.isCancelled())
                    return;
                Candidate& candidate = candidates[index];
                if (index == 0 || contends(index) || (candidate.isPlayed && depth < 3))
                    best = std::max(best, candidate.worth = worthOf(candidate, depth));
                else
                    passed.push_back(&candidate);
            }
            // Those passed over keep their distance from the lead, so that all stay comparable.
            for (Candidate* candidate : passed)
                candidate->worth += best - leader;
            std::ranges::stable_sort(candidates, std::ranges::greater(), &Candidate::worth);
        }
    }

private:
    float worthOf(const Candidate& candidate, int depth)
    {
        const Piece piece = candidate.placement.piece;
        if (locksOut(m_setup, piece))
            return 2 * m_model.topOut(m_root);
        const SearchNode node = m_model.after(m_root, piece);
        if (candidate.following != Tetromino::None)
            return m_search.worth(node, candidate.following, depth);
        float total = 0;
        for (const Tetromino next : tetrominoes)
            total += pieceOdds[indexOf(piece.type)][indexOf(next)] *
                     m_search.worth(node, next, std::min(depth, 2));
        return total;
    }

    const Model& m_model;
    Search<Model> m_search;
    SearchNode m_root;
    const Setup& m_setup;
};

Outlook outlookOf(const GameState& state, int tapInterval, std::optional<int> endLines)
{
    const Setup& setup = state.setup;
    const Region region = setup.rules == Rules::Classic ? setup.classic.region : Region::Ntsc;
    Outlook outlook{.framesPerRow = cartridge::framesPerRow(region, state.level),
                    .tapInterval = tapInterval};
    if (setup.rules != Rules::Classic)
        return outlook;
    if (setup.classic.type == GameType::B) {
        outlook.linesToGo = std::max(state.lines, 1);
        outlook.playsToWin = true;
        return outlook;
    }
    if (endLines && *endLines > state.lines)
        outlook.linesToGo = *endLines - state.lines;
    for (int ahead = 1, level = state.level; ahead <= 40 && !setup.drills.has(Drill::FixedLevel);
         ++ahead) {
        level = cartridge::levelAt(state.lines + ahead, level);
        if (const int speed = cartridge::framesPerRow(region, level);
            speed != outlook.framesPerRow) {
            outlook.linesToSpeedUp = ahead;
            outlook.fasterFramesPerRow = speed;
            break;
        }
    }
    return outlook;
}

std::vector<Candidate> candidatesOf(const Choices& choices, const GameState& state,
                                    const Question& question)
{
    const auto following = [&](const Placement& placement) {
        return !question.nextIsKnown
                   ? Tetromino::None
                   : state.next[placement.usesHold && state.hold == Tetromino::None ? 1 : 0];
    };
    std::vector<Candidate> candidates;
    for (const Placement& placement : choices.placements())
        candidates.push_back({placement, candidates.size(), following(placement)});
    if (!question.played)
        return candidates;
    const Placement played = *question.played;
    const auto same = std::ranges::find_if(candidates, [&](const Candidate& c) {
        return c.placement.usesHold == played.usesHold &&
               c.placement.piece.cells() == played.piece.cells();
    });
    if (same != candidates.end())
        same->isPlayed = true;
    else
        candidates.push_back({played, std::nullopt, following(played), true});
    return candidates;
}
} // namespace

bool isSteerable(const GameState& state)
{
    return state.phase == Phase::Fall && !state.classic.paused && !state.classic.stalled &&
           state.classic.wait == 0;
}

int Coach::tapInterval(const Setup& setup) const
{
    if (setup.rules != Rules::Classic)
        return 2;
    // Rounded up, so that the coach never asks for faster taps than the player has.
    return std::clamp(
        static_cast<int>(std::ceil(std::round(traitsOf(setup).frameRate) / m_settings.tapHertz)), 2,
        Pace::slowestTaps);
}

Advice Coach::advise(const GameState& from, const Question& asked) const
{
    GameState state = from;
    state.setup.drills = state.setup.drills.without(Drill::Dig); // Its next hole is not known yet.
    std::vector<Buttons> lead;
    while (!isSteerable(state) && !state.ended())
        step(state, lead.emplace_back(forcedButtons(state).value_or(Buttons())));
    if (state.ended())
        return {};
    Question question = asked;
    if (state.tally.pieces != from.tally.pieces && traitsOf(state.setup).previews == 1)
        question.nextIsKnown = false;

    const Choices choices(state, tapInterval(state.setup));
    std::vector<Candidate> candidates = candidatesOf(choices, state, question);
    if (candidates.empty())
        return {};
    const SearchNode root{BitBoard(state.memory),
                          outlookOf(state, tapInterval(state.setup), m_settings.endLines)};
    const bool classic = state.setup.rules == Rules::Classic;
    if (classic) {
        const ClassicModel model(*m_network, m_settings.instructions);
        Ranking(model, root, state.setup).rank(candidates, question);
    } else {
        const SurvivalModel model(state.setup);
        Ranking(model, root, state.setup).rank(candidates, question);
    }
    if (question.isCancelled())
        return {};

    Advice advice;
    for (const Candidate& candidate : candidates) {
        const double value = classic
                                 ? (candidate.worth + root.outlook.stake()) * (state.level + 1.0)
                                 : candidate.worth;
        if (candidate.isPlayed)
            advice.playedValue = value;
        if (!candidate.choice || std::ssize(advice.best) == question.count)
            continue;
        advice.best.push_back({candidate.placement, value, lead});
        std::ranges::copy(choices.buttonsFor(*candidate.choice),
                          std::back_inserter(advice.best.back().buttons));
    }
    return advice;
}
} // namespace sf
