#pragma once

#include "rules/rules.h"
#include "settings/settings_file.h"

namespace sf {
/// The settings in force, kept in step with their file, and the theme that follows from them.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(QString path, QObject* parent = nullptr);

    const Settings& operator*() const { return m_settings; }

    const Settings* operator->() const { return &m_settings; }

    bool has(Option option) const { return m_settings.options.has(option); }

    /// As `has`, for what the simple view hides.
    bool shows(Option option) const { return has(option) && !has(Option::Simple); }

    bool showsGhostIn(const Setup& setup) const
    {
        return has(traitsOf(setup).buttons.has(Button::HardDrop) ? Option::Ghost
                                                                 : Option::ClassicGhost);
    }

    const Theme& theme() const { return m_theme; }

    /// Why the file could not be used, if it could not.
    const QString& loadProblem() const { return m_file.problem(); }

    void change(const std::function<void(Settings&)>& apply);
    void set(Option option, bool on);
    void learnLabel(const QKeyEvent& event);
    /// The level that Classic's colours follow; none for other rules.
    void setColourLevel(std::optional<int> level);

    /// Never `System`.
    ThemeId shownTheme() const
    {
        return m_settings.theme == ThemeId::System ? m_systemTheme.value_or(ThemeId::Dark)
                                                   : m_settings.theme;
    }

    /// The system's theme may have changed.
    void askSystemAgain();

signals:
    void changed();
    void themeChanged();
    void saveFailed(const QString& message);

private:
    void updateTheme();

    SettingsFile m_file;
    Settings m_settings;
    Theme m_theme;
    std::optional<int> m_colourLevel;
    std::optional<ThemeId> m_systemTheme;
};
} // namespace sf
