#include "window/menus.h"

#include "review/words.h"
#include "rules/presets.h"
#include "theme/texts.h"
#include "training/practices.h"
#include "window/wiring.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>

namespace sf {
namespace {
class MenuBuilder {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit MenuBuilder(Parts& parts) : m_parts(parts) {}

    void game(QMenu* menu) const
    {
        addGroups(menu, {{Action::Home, Action::NewGame, Action::Restart, Action::RetryPosition,
                          Action::Pause},
                         {Action::Open, Action::OpenAnotherGame, Action::SwitchSides,
                          Action::SwitchRegion, Action::AboutConsole, Action::WhoseGame}});
        QMenu* recent = menu->addMenu(tr("Recent files"));
        QObject::connect(recent, &QMenu::aboutToShow, recent, [*this, recent] {
            recent->clear();
            for (const QString& path : m_parts.preferences->recentFiles)
                addFile(recent, QDir::toNativeSeparators(path), path);
            if (recent->isEmpty())
                recent->addAction(tr("None yet"))->setEnabled(false);
        });
        addGroups(menu, {{Action::WatchConsole, Action::ImportFolder, Action::WatchFolder,
                          Action::Library},
                         {Action::Save, Action::SaveAs}});
        addGroups(menu->addMenu(tr("Export")),
                  {{Action::SaveReport, Action::ExportMovie, Action::ExportGif},
                   {Action::SavePosition, Action::SavePages, Action::SaveImage}});
        addGroups(menu, {{}, {Action::WhoYouAre, Action::Keys, Action::Handling}, {Action::Quit}});
    }

    void edit(QMenu* menu) const
    {
        addGroups(menu, {{Action::Undo, Action::Redo}, {Action::EditFrame, Action::EditEmpty}, {}});
        addGroups(menu->addMenu(tr("Copy")),
                  {{Action::CopyPosition, Action::CopyFumen, Action::CopyStackRabbit,
                    Action::CopyImage, Action::CopyMistake},
                   {Action::CopyGameFumen, Action::CopyFumenLink}});
        addGroups(menu, {{Action::Paste}});
    }

    void view(QMenu* menu) const
    {
        addOptions(menu, {{Option::Simple, tr("Simple view")}});
        menu->addSeparator();
        QMenu* panels = menu->addMenu(tr("Panels"));
        addOptions(panels, {{Option::Statistics, tr("Statistics")},
                            {Option::PieceCounts, tr("Piece counts")},
                            {Option::ButtonDisplay, tr("Button display")},
                            {Option::Finesse, tr("Finesse tips")}});
        QObject::connect(menu, &QMenu::aboutToShow, panels, [*this, panels] {
            panels->setDisabled(m_parts.preferences.has(Option::Simple));
        });
        addOptions(menu->addMenu(tr("Board")),
                   {{Option::Grid, tr("Grid")},
                    {Option::Ghost, tr("Ghost piece")},
                    {Option::ClassicGhost, tr("Ghost piece in Classic")},
                    {Option::LevelColours, tr("Classic's colours follow the level")},
                    {Option::ColourBlind, tr("Colour-blind palette and patterns")},
                    {Option::Flashing, tr("Flashing line clears")},
                    {Option::ReducedMotion, tr("Reduce motion")}});
        addChoices(menu->addMenu(tr("Theme")), &Settings::theme,
                   {{ThemeId::Dark, tr("Dark")},
                    {ThemeId::Light, tr("Light")},
                    {ThemeId::HighContrast, tr("High contrast")},
                    {ThemeId::System, tr("As the system")}});

        menu->addSeparator();
        QList<std::pair<int, QString>> volumes;
        for (const int volume : {10, 20, 40, 60, 80, 100})
            volumes.append({volume, tr("%1%").arg(volume)});
        addChoices(menu->addMenu(tr("Volume")), &Settings::volume, volumes);
        addGroups(menu, {{Action::Mute}, {Action::FullScreen}});
    }

    void history(QMenu* menu) const
    {
        addGroups(
            menu,
            {{Action::PlayFromHere, Action::PlayTheCoach, Action::TakeBack, Action::Bookmark}, {}});
        addGroups(menu->addMenu(tr("Go to")),
                  {{Action::PreviousFrame, Action::NextFrame, Action::PreviousPiece,
                    Action::NextPiece, Action::FirstFrame, Action::LastFrame},
                   {Action::GoTo, Action::Find, Action::FindNext, Action::FindPrevious}});
        addGroups(menu->addMenu(tr("Playback")),
                  {{Action::Replay, Action::ReplayBackwards, Action::Slower, Action::Faster},
                   {Action::ZoomIn, Action::ZoomOut}});
        addGroups(menu->addMenu(tr("Frames")), {{Action::AdvanceFrame, Action::InsertFrame,
                                                 Action::DeleteFrame, Action::EditMenus}});
    }

    void train(QMenu* menu) const
    {
        QMenu* list = menu->addMenu(tr("Drills"));
        list->setToolTipsVisible(true);
        for (const Practice& drill : practices())
            if (drill.setup || drill.first != nullptr)
                list->addAction(translatedRuleText(drill.name), list,
                                [*this, &drill] { startDrill(m_parts, drill); })
                    ->setToolTip(translatedRuleText(drill.about));
        addGroups(menu, {{Action::TodaysPuzzles, Action::Puzzles, Action::You, Action::TapTester},
                         {Action::ReviewGame, Action::NextMistake, Action::PreviousMistake,
                          Action::RetryMistake, Action::ShowVideo},
                         {Action::Hint, Action::WatchCoach, Action::PerfectClears, Action::Bots}});
    }

    void help(QMenu* menu) const
    {
        addGroups(menu, {{Action::Help}});
        addShipped(menu->addMenu(tr("Sample games")), ":/samples");
        menu->addSeparator();
        menu->addAction(tr("About Stackframe"), menu, [*this] {
            m_parts.session.notices().report(
                tr("Stackframe %1: a falling-block game that remembers every "
                   "frame. Free software under the MIT licence.")
                    .arg(STACKFRAME_VERSION));
        });
    }

private:
    void addGroups(QMenu* menu, std::initializer_list<std::initializer_list<Action>> groups) const
    {
        for (const auto& group : groups) {
            if (&group != groups.begin())
                menu->addSeparator();
            for (const Action action : group)
                menu->addAction(m_parts.commands[action]);
        }
    }

    void addFile(QMenu* menu, QString text, const QString& path) const
    {
        menu->addAction(text.replace("&", "&&"), menu,
                        [*this, path] { m_parts.session.open(path); });
    }

    /// Files are named like `3-a_modern_sprint.sfr`, which is listed as "A modern sprint".
    void addShipped(QMenu* menu, const QString& folder) const
    {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            const QString name = file.completeBaseName().section(u'-', 1).replace(u'_', u' ');
            addFile(menu, capitalised(name), file.filePath());
        }
    }

    void addOptions(QMenu* menu, const QList<std::pair<Option, QString>>& options) const
    {
        for (const auto& [option, text] : options) {
            QAction* action = menu->addAction(text);
            action->setCheckable(true);
            QObject::connect(menu, &QMenu::aboutToShow, action, [*this, action, option = option] {
                action->setChecked(m_parts.preferences.has(option));
            });
            action->setChecked(m_parts.preferences.has(option));
            QObject::connect(action, &QAction::triggered, menu, [*this, option = option](bool on) {
                m_parts.preferences.set(option, on);
            });
        }
    }

    template <typename Value>
    void addChoices(QMenu* menu, Value Settings::*member,
                    const QList<std::pair<Value, QString>>& choices) const
    {
        auto* group = new QActionGroup(menu);
        for (const auto& [value, text] : choices) {
            QAction* action = group->addAction(menu->addAction(text));
            action->setCheckable(true);
            action->setChecked((*m_parts.preferences).*member == value);
            QObject::connect(action, &QAction::triggered, menu, [*this, member, value = value] {
                m_parts.preferences.change([&](Settings& settings) { settings.*member = value; });
            });
        }
    }

    Parts& m_parts;
};
} // namespace

void buildMenus(QMenuBar* bar, Parts& parts)
{
    const MenuBuilder builder(parts);
    builder.game(bar->addMenu(MenuBuilder::tr("&Game")));
    builder.edit(bar->addMenu(MenuBuilder::tr("&Edit")));
    builder.view(bar->addMenu(MenuBuilder::tr("&View")));
    builder.history(bar->addMenu(MenuBuilder::tr("H&istory")));
    builder.train(bar->addMenu(MenuBuilder::tr("&Train")));
    builder.help(bar->addMenu(MenuBuilder::tr("&Help")));
}
} // namespace sf
