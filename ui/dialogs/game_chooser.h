#pragma once

#include "formats/sources.h"

#include <QDialog>

class QTreeWidget;

namespace sf {
/// Lists the games of one file, such as the rounds and players of a match.
class GameChooser : public QDialog {
    Q_OBJECT

public:
    GameChooser(const QString& file, const std::vector<ListedGame>& games, int suggested,
                QWidget* parent);
    /// From 0.
    int chosen() const;

private:
    QTreeWidget* m_table;
};
} // namespace sf
