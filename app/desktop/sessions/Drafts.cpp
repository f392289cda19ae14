#include "app/desktop/sessions/Drafts.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/SpareRoom.h"

#include <QCryptographicHash>
#include <QDir>

namespace wheelhouse {

namespace {

using DraftTexts = QHash<QString, QString>;

QString draftsSpareRoom(const QString &folder)
{
    return folder + ".spare"_L1;
}

DraftTexts readDrafts(const QString &folder)
{
    keepSpareRoom(draftsSpareRoom(folder));
    constexpr qint64 largestDraft = 64 << 20;
    DraftTexts texts;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (const auto draft =
                parseJsonObject(readFile(file.filePath(), largestDraft).value_or(QByteArray())))
            texts.insert(draft->value("sessionKey"_L1).toString(), draft->value("text"_L1).toString());
    }
    return texts;
}

bool writeDraft(const QString &folder, const QString &sessionKey, const QString &text)
{
    const QByteArray name = QCryptographicHash::hash(sessionKey.toUtf8(), QCryptographicHash::Sha256).toHex();
    const QString path = u"%1/%2.json"_s.arg(folder, QLatin1StringView(name));
    if (text.isEmpty())
        return QFile::remove(path) || !QFile::exists(path);
    const QJsonObject draft{{u"sessionKey"_s, sessionKey}, {u"text"_s, text}};
    return writeIntoSpareRoom(draftsSpareRoom(folder), [&] {
        return writeFile(path, toJsonText(draft), FileAccess::OwnerOnly).has_value();
    });
}

} // namespace

Drafts::Drafts()
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(std::chrono::seconds(1));
    connect(&m_saveTimer, &QTimer::timeout, this, &Drafts::save);
}

Drafts::~Drafts()
{
    save();
}

void Drafts::setFolder(const QString &folder)
{
    m_disk.run([folder] { return readDrafts(folder); },
               [this, folder](const DraftTexts &saved) {
                   if (std::exchange(m_folder, folder) == folder)
                       return;
                   for (const auto &[sessionKey, text] : saved.asKeyValueRange()) {
                       const bool typedSince = m_unsaved.contains(sessionKey);
                       restore(sessionKey, text);
                       if (!typedSince)
                           m_unsaved.remove(sessionKey);
                   }
               });
}

void Drafts::setText(const QString &sessionKey, const QString &text)
{
    if (m_texts.value(sessionKey) == text)
        return;
    m_texts.insert(sessionKey, text);
    m_unsaved.insert(sessionKey);
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
    emit changed(sessionKey);
}

void Drafts::restore(const QString &sessionKey, const QString &text)
{
    QStringList parts{text, m_texts.value(sessionKey)};
    parts.removeAll(QString());
    setText(sessionKey, parts.join("\n\n"_L1));
}

void Drafts::save()
{
    if (m_folder.isEmpty())
        return;
    for (const QString &sessionKey : std::exchange(m_unsaved, {})) {
        m_disk.run([folder = m_folder, sessionKey,
                    draft = text(sessionKey)] { return writeDraft(folder, sessionKey, draft); },
                   [this, sessionKey](bool saved) {
                       if (!saved)
                           m_unsaved.insert(sessionKey);
                   });
    }
}

} // namespace wheelhouse
