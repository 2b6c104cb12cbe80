#pragma once

#include "settings/preferences.h"
#include "training/solution_pages.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sf {
struct SolutionSet {
    perfect::Problem problem;
    perfect::Paths paths;
    perfect::MinimalSet minimal;
};

/// The minimal set as pictures, and the saves.
class SolutionsView : public QWidget {
    Q_OBJECT

public:
    explicit SolutionsView(const Preferences& preferences);
    void setSolutions(std::shared_ptr<const SolutionSet> set);

signals:
    void chosen(const std::vector<sf::PlannedPiece>& pieces);
    void copied();
    void drillWanted(const sf::SolutionSet& set);

private:
    QIcon pictureOf(const FumenPage& page) const;
    void showSaves();

    const Preferences& m_preferences;
    std::shared_ptr<const SolutionSet> m_set;
    QListWidget* m_pictures;
    QWidget* m_saves;
    std::array<QLabel*, tetrominoCount> m_shares{};
};
} // namespace sf
