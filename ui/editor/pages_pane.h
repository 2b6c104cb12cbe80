#pragma once

#include "editor/page_editor.h"
#include "editor/page_strip.h"
#include "input/commands.h"
#include "settings/preferences.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListView;
class QToolButton;

namespace sf {
/// The strip of a fumen's pages, and all of a page that is not its board.
class PagesPane : public QWidget {
    Q_OBJECT

public:
    PagesPane(Session& session, const Preferences& preferences, const Commands& commands,
              const PageEditor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpStrip();
    QLayout* makeGarbageRow();
    QCheckBox* makeFlag(const QString& name, const QString& tip, bool FumenPage::*flag);
    void refresh();

    Session& m_session;
    const Preferences& m_preferences;
    const PageEditor& m_editor;
    PageStrip* m_pages;
    QListView* m_strip;
    QLineEdit* m_comment;
    QLabel* m_help;
    QList<QToolButton*> m_garbage;
    QList<std::pair<QCheckBox*, bool FumenPage::*>> m_flags;
    Gesture m_typing = Gesture::None;
    bool m_refreshing = false;
};
} // namespace sf
