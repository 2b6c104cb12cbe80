#include "settings/settings_file.h"

#include "formats/text.h"
#include "storage/files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

namespace sf {
namespace {
/// `theirs`, with what changed from `before` to `after`.
QJsonObject merged(QJsonObject theirs, const QJsonObject& before, const QJsonObject& after)
{
    for (const QString& key : after.keys()) {
        if (before[key] == after[key])
            continue;
        // The values of the new game's set-up only make sense together.
        if (after[key].isObject() && key != "newGame")
            theirs[key] =
                merged(theirs[key].toObject(), before[key].toObject(), after[key].toObject());
        else
            theirs[key] = after[key];
    }
    return theirs;
}

void writeChanges(const QString& path, const Settings& before, const Settings& after)
{
    makeFolder(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    lock.tryLock(1000); // Without the lock, writing is still better than losing the change.
    Settings onDisk = before;
    QStringList ignored;
    tolerate(ignored, [&] { onDisk = Settings::read(readFile(path, maxSettingsSize), ignored); });
    QJsonObject json = merged(onDisk.toJson(), before.toJson(), after.toJson());
    if (before.newGame != after.newGame || before.seed != after.seed)
        for (const char* key : {"newGame", "seed"})
            json[key] = after.toJson().value(key);
    at(path, [&] { writeFile(path, QJsonDocument(json).toJson()); });
}
} // namespace

SettingsFile::SettingsFile(QString path) : m_path(std::move(path))
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(1000);
    if (!QFileInfo::exists(m_path))
        return;
    try {
        QStringList problems;
        m_stored = Settings::read(readFile(m_path, maxSettingsSize), problems);
        if (problems.isEmpty())
            return;
        m_problem = tr("In the settings, %1. All the others apply.").arg(listed(problems));
    } catch (const Error& error) {
        m_problem = tr("The settings could not be read: %1. The defaults apply, and %2 is left as "
                       "it is until you correct or delete it.")
                        .arg(messageOf(error), m_path);
        m_mayWrite = false;
        return;
    }
    keepCopy();
}

void SettingsFile::keepCopy()
{
    try {
        m_problem += ' ' + tr("The file is kept as %1.").arg(setAside(m_path));
        store(m_stored);
    } catch (const Error&) {
        m_mayWrite = false;
        m_problem += ' ' + tr("%1 is left as it is.").arg(m_path);
    }
}

void SettingsFile::store(const Settings& settings)
{
    const Settings before = m_stored;
    m_stored = settings;
    if (!m_mayWrite)
        return;
    m_writer.start([this, before, settings] {
        try {
            writeChanges(m_path, before, settings);
        } catch (const Error& error) {
            QMetaObject::invokeMethod(this,
                                      [this, message = messageOf(error)] { emit failed(message); });
        }
    });
}
} // namespace sf
