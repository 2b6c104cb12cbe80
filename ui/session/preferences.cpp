#include "session/preferences.h"

#include "formats/text.h"
#include "storage/files.h"

#include <QFileInfo>

namespace sf {
Preferences::Preferences(QString path, QObject* parent) : QObject(parent), m_path(std::move(path))
{
    load();
    updateTheme();
}

void Preferences::load()
{
    constexpr qint64 maxSettingsSize = 1 << 20;
    if (!QFileInfo::exists(m_path))
        return;
    try {
        m_settings = Settings::read(readFile(m_path, maxSettingsSize));
        return;
    } catch (const Error& error) {
        m_loadProblem =
            tr("The settings could not be read, so the defaults apply: %1.").arg(messageOf(error));
    }
    try {
        m_loadProblem += ' ' + tr("The file is kept as %1.").arg(setAside(m_path));
    } catch (const Error&) {
        m_mayWrite = false;
        m_loadProblem += ' ' + tr("%1 is left as it is.").arg(m_path);
    }
}

void Preferences::change(const std::function<void(Settings&)>& apply)
{
    const Settings before = m_settings;
    apply(m_settings);
    if (m_settings == before)
        return;
    updateTheme();
    emit changed();
    if (!m_mayWrite)
        return;
    try {
        makeFolder(QFileInfo(m_path).path());
        at(m_path, [&] { writeFile(m_path, m_settings.write()); });
    } catch (const Error& error) {
        emit saveFailed(messageOf(error));
    }
}

void Preferences::set(Option option, bool on)
{
    change([&](Settings& settings) {
        settings.options = on ? settings.options | option : settings.options.without(option);
    });
}

// Writing now could delay a frame, so a label is stored with the next change.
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

void Preferences::updateTheme()
{
    Theme theme = Theme::named(m_settings.theme);
    if (has(Option::ColourBlind))
        theme = theme.forColourBlind();
    else if (has(Option::LevelColours) && m_colourLevel)
        theme = theme.forLevel(*m_colourLevel);
    if (std::exchange(m_theme, theme) != theme)
        emit themeChanged();
}
} // namespace sf
