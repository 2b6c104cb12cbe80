#include "settings/preferences.h"

#include "input/desktop.h"

namespace sf {
Preferences::Preferences(QString path, QObject* parent)
    : QObject(parent), m_file(std::move(path)), m_settings(m_file.stored())
{
    connect(&m_file, &SettingsFile::failed, this, &Preferences::saveFailed);
    updateTheme();
}

void Preferences::change(const std::function<void(Settings&)>& apply)
{
    const Settings before = m_settings;
    apply(m_settings);
    if (m_settings == before)
        return;
    updateTheme();
    emit changed();
    m_file.store(m_settings);
}

void Preferences::set(Option option, bool on)
{
    change([&](Settings& settings) {
        settings.options = on ? settings.options | option : settings.options.without(option);
    });
}

// A label is not worth a write of its own, so it is stored with the next change.
void Preferences::learnLabel(const QKeyEvent& event)
{
    if (m_settings.bindings.learnLabel(event))
        emit changed();
}

void Preferences::setColourLevel(std::optional<int> level)
{
    if (std::exchange(m_colourLevel, level) != level)
        updateTheme();
}

void Preferences::askSystemAgain()
{
    m_systemTheme.reset();
    updateTheme();
}

void Preferences::updateTheme()
{
    if (m_settings.theme == ThemeId::System && !m_systemTheme)
        m_systemTheme = desktop::prefersDarkTheme() ? ThemeId::Dark : ThemeId::Light;
    Theme theme = Theme::named(shownTheme());
    if (has(Option::ColourBlind))
        theme = theme.forColourBlind();
    else if (has(Option::LevelColours) && m_colourLevel)
        theme = theme.forLevel(*m_colourLevel);
    if (std::exchange(m_theme, theme) != theme)
        emit themeChanged();
}
} // namespace sf
