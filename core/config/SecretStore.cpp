#include "core/config/SecretStore.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/config/Json5.h"
#include "core/config/Keyring.h"

#include <QScopedValueRollback>

namespace wheelhouse {
namespace {

/// Enough for an open keyring. A locked one waits for a person.
constexpr std::chrono::seconds keyringPatience{1};

} // namespace

SecretStore::SecretStore(QString path, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_keyring(new Keyring(this))
{}

SecretStore::~SecretStore()
{
    // Lets a short-lived process finish moving the secret that it has just saved.
    if (m_awaited.isEmpty())
        m_keyring->waitForAnswers(keyringPatience);
}

Result<QString> SecretStore::find(const QString &id)
{
    if (m_known.contains(id))
        return m_known.value(id);
    const Result<QJsonObject> entries = read();
    if (!entries)
        return failure(entries);
    for (auto entry = entries->begin(); entry != entries->end(); ++entry) {
        if (entry->isString())
            m_known.insert(entry.key(), entry->toString());
    }
    if (m_known.contains(id))
        return m_known.value(id);
    if (entries->contains(id))
        return fetchFromKeyring(id);
    return failure(ErrorCode::NotFound,
                   Tr::tr("The secret store does not hold this secret. Enter it again."));
}

Result<> SecretStore::add(const SecretValues &secrets)
{
    if (secrets.isEmpty())
        return {};
    Result<QJsonObject> entries = read();
    if (!entries)
        return failure(entries);
    for (const auto &[id, secret] : secrets.asKeyValueRange())
        entries->insert(id, secret);
    if (const Result<> written = write(*entries); !written)
        return written;
    m_known.insert(secrets);
    if (Keyring::mayExist()) {
        for (const auto &[id, secret] : secrets.asKeyValueRange())
            moveToKeyring(id, secret);
    }
    return {};
}

void SecretStore::removeIf(const std::function<bool(const QString &)> &isUnused)
{
    QJsonObject entries = read().value_or(QJsonObject());
    const qsizetype before = entries.size();
    for (const QString &id : entries.keys()) {
        if (!isUnused(id))
            continue;
        m_known.remove(id);
        if (entries.take(id).isObject() && Keyring::mayExist())
            m_keyring->clear(id);
    }
    if (entries.size() != before)
        std::ignore = write(entries);
}

Result<QJsonObject> SecretStore::read() const
{
    const Result<QByteArray> text = readFile(m_path, maxJson5Bytes);
    if (!text)
        return text.error().code == ErrorCode::NotFound ? Result<QJsonObject>() : failure(text);
    Result<QJsonObject> entries = parseJsonObject(*text);
    if (!entries) {
        return failure(
            ErrorCode::Storage,
            Tr::tr("%1 is damaged. Repair it, or move it away and enter your keys again.").arg(m_path));
    }
    return entries;
}

Result<> SecretStore::write(const QJsonObject &entries) const
{
    const QByteArray text = toJsonText(entries);
    if (text.size() > maxJson5Bytes)
        return failure(ErrorCode::InvalidRequest, Tr::tr("The secret store holds at most 2 MiB in all."));
    return writeFile(m_path, text, FileAccess::OwnerOnly);
}

Result<QString> SecretStore::fetchFromKeyring(const QString &id)
{
    if (!m_awaited.contains(id) && Keyring::mayExist()) {
        const bool seemsLocked = !m_awaited.isEmpty();
        m_awaited.insert(id);
        m_keyring->lookUp(id, [this, id](const std::optional<QByteArray> &secret) {
            m_awaited.remove(id);
            if (!secret)
                return;
            m_known.insert(id, QString::fromUtf8(*secret));
            if (!m_isWaiting)
                emit arrived();
        });
        if (!seemsLocked) {
            const QScopedValueRollback waiting(m_isWaiting, true);
            m_keyring->waitForAnswers(keyringPatience);
        }
    }
    if (m_known.contains(id))
        return m_known.value(id);
    return failure(
        ErrorCode::Unavailable,
        Tr::tr("This secret is in the system keyring, which is locked or out of reach. Unlock it and "
               "restart Wheelhouse, or enter the secret again."));
}

void SecretStore::moveToKeyring(const QString &id, const QString &secret)
{
    // The file's copy goes only once the keyring has given the very same text back.
    const auto dropCopy = [this, id, secret](const std::optional<QByteArray> &kept) {
        Result<QJsonObject> entries = read();
        if (kept != secret.toUtf8() || !entries || !entries->contains(id))
            return;
        entries->insert(id, QJsonObject{{u"in"_s, u"keyring"_s}});
        std::ignore = write(*entries);
    };
    m_keyring->store(id, secret, [this, id, dropCopy](const std::optional<QByteArray> &stored) {
        if (stored)
            m_keyring->lookUp(id, dropCopy);
    });
}

} // namespace wheelhouse
