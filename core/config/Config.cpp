#include "core/config/Config.h"

#include "core/base/Files.h"
#include "core/config/ConfigEditor.h"
#include "core/config/FileFollower.h"
#include "core/config/LoadedConfig.h"
#include "core/config/ReadSettings.h"

#include <QFile>
#include <QSet>

namespace wheelhouse {
namespace {

/// Writes the files that differ. If one cannot be written, those before it are put back.
Result<> writeChanged(const FileTexts &before, const FileTexts &after)
{
    QStringList written;
    for (const auto &[path, text] : after.asKeyValueRange()) {
        if (before.contains(path) && before.value(path) == text)
            continue;
        const Result<> result =
            writeFile(path, text, QFile::exists(path) ? FileAccess::Default : FileAccess::OwnerOnly);
        if (!result) {
            for (const QString &undone : std::as_const(written)) {
                if (before.contains(undone))
                    std::ignore = writeFile(undone, before.value(undone));
            }
            return result;
        }
        written += path;
    }
    return {};
}

QString issueIdentity(const ConfigIssue &issue)
{
    return issue.keys.join(u'\n') + u'\n' + issue.message;
}

} // namespace

Config::Config(Locations locations, QObject *parent)
    : QObject(parent)
    , m_locations(std::move(locations))
    , m_history(m_locations.inState(u"config-history"_s))
    , m_follower(new FileFollower(this))
    , m_secrets(new SecretStore(m_locations.inState(u"secrets.json"_s), this))
{
    connect(m_follower, &FileFollower::touched, this, &Config::refresh);
    connect(
        m_secrets, &SecretStore::arrived, this,
        [this] {
            adopt(m_current->document);
            emit changed();
        },
        Qt::QueuedConnection);
    adopt(ConfigDocument::read(m_locations.configFile));
    if (!m_settings)
        m_settings = std::make_shared<const Settings>(readSettings({&configSchema()}, m_locations, {}, {}));
}

Config::~Config() = default;

std::shared_ptr<const Settings> Config::settings() const
{
    return m_settings;
}

Result<> Config::usable() const
{
    if (m_usable)
        return {};
    return std::unexpected(errorOf(m_current->issuesOf(ConfigIssue::Severity::Error), ErrorCode::Config));
}

QString Config::problem() const
{
    return errorOf(m_current->issuesOf(ConfigIssue::Severity::Error), ErrorCode::Config).message;
}

Result<> Config::apply(const QList<ConfigEdit> &edits, const QString &baseHash)
{
    if (const Result<> unchanged = ensureUnchanged(baseHash); !unchanged)
        return unchanged;
    const Result<ConfigDraft> draft = editConfig(m_current->document, edits);
    return draft ? save(*draft) : failure(draft);
}

LoadedConfig Config::load(const ConfigDraft &draft) const
{
    return {draft.document, m_locations, [&](const QString &id) {
                return draft.secrets.contains(id) ? draft.secrets.value(id) : m_secrets->find(id);
            }};
}

Result<LoadedConfig> Config::preview(const ConfigDraft &draft) const
{
    LoadedConfig loaded = load(draft);
    if (!draft.document.faults.isEmpty())
        return std::unexpected(errorOf(loaded.issues, ErrorCode::Config));

    // Mistakes that are there already do not stand in the way, so they can be put right one at a time.
    QSet<QString> known;
    for (const ConfigIssue &issue : m_current->issues)
        known.insert(issueIdentity(issue));
    QList<ConfigIssue> added = loaded.issues;
    added.removeIf([&](const ConfigIssue &issue) {
        const bool isMistake = issue.severity == ConfigIssue::Severity::Error
                               || (issue.severity == ConfigIssue::Severity::Warning && issue.doubt);
        return !isMistake || known.contains(issueIdentity(issue));
    });
    if (!added.isEmpty())
        return std::unexpected(errorOf(added, ErrorCode::InvalidRequest));
    return loaded;
}

Result<> Config::save(const ConfigDraft &draft)
{
    if (const Result<LoadedConfig> checked = preview(draft); !checked)
        return failure(checked);
    remember(draft.document);
    Result<> written = m_secrets->add(draft.secrets);
    if (written)
        written = writeChanged(m_current->document.texts(), draft.document.texts());
    if (written)
        refresh();
    return written;
}

Result<> Config::ensureUnchanged(const QString &baseHash)
{
    refresh();
    if (baseHash.isEmpty() || baseHash == m_current->document.hash())
        return {};
    return failure(ErrorCode::InvalidRequest,
                   Tr::tr("The config has changed since it was read. Load it again, then repeat the change."),
                   {{u"stale"_s, true}});
}

void Config::refresh()
{
    ConfigDocument document = ConfigDocument::read(m_locations.configFile);
    if (document.texts() == m_current->document.texts()
        && document.faults.size() == m_current->document.faults.size())
        return;
    if (m_current->settings)
        remember(document);
    const ConfigDocument &before = m_current->document;
    document.vanished =
        document.files.front().text.isEmpty() && (before.vanished || !before.files.front().text.isEmpty());
    adopt(std::move(document));
    emit changed();
}

void Config::remember(const ConfigDocument &next)
{
    const ConfigDocument &outgoing = m_current->document;
    if (outgoing.files.front().text.isEmpty() || outgoing.hash() == next.hash())
        return;
    // A secret stays for as long as restoring some version could bring its reference back.
    const QByteArray dropped = m_history.add(outgoing.texts(), outgoing.hash());
    m_secrets->removeIf([&](const QString &id) {
        const QByteArray name = id.toUtf8();
        return dropped.contains(name) && !next.texts().values().join().contains(name)
               && !m_history.mentions(name);
    });
}

void Config::adopt(ConfigDocument document)
{
    m_current = std::make_unique<const LoadedConfig>(
        std::move(document), m_locations, [this](const QString &id) { return m_secrets->find(id); });
    QStringList paths;
    for (const ConfigFile &file : m_current->document.files)
        paths += file.path;
    m_follower->follow(paths);

    if (m_current->settings) {
        m_settings = m_current->settings;
        m_usable = true;
    }
}

} // namespace wheelhouse
