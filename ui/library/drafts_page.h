#pragma once

#include "qt/library_service.h"
#include "settings/preferences.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace sf {
/// The positions that were drawn in the editor, beside a picture of the selected one.
class DraftsPage : public QWidget {
    Q_OBJECT

public:
    explicit DraftsPage(const Preferences& preferences);

    void setDrafts(std::vector<StoredDraft> drafts);
    std::vector<StoredDraft> selected() const;

signals:
    void activated();

private:
    void showSelected();

    const Preferences& m_preferences;
    std::vector<StoredDraft> m_drafts;
    QTreeWidget* m_list;
    QLabel* m_picture;
};
} // namespace sf
