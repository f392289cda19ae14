#pragma once

#include "core/base/Result.h"

#include <QMap>
#include <QObject>
#include <QSet>

#include <functional>

namespace wheelhouse {

class Keyring;

/// Secret values by id.
using SecretValues = QMap<QString, QString>;

/// Keeps the secrets that the config only refers to. A new one is safe in a file that only the
/// user can read as soon as `add` returns, and then moves on to the system keyring if one answers.
class SecretStore : public QObject
{
    Q_OBJECT

public:
    explicit SecretStore(QString path, QObject *parent = nullptr);
    ~SecretStore() override;

    /// Waits a moment for a secret that is in the keyring. If it comes later, `arrived` tells.
    Result<QString> find(const QString &id);
    Result<> add(const SecretValues &secrets);
    void removeIf(const std::function<bool(const QString &id)> &isUnused);

signals:
    void arrived();

private:
    Result<QJsonObject> read() const;
    Result<> write(const QJsonObject &entries) const;
    Result<QString> fetchFromKeyring(const QString &id);
    void moveToKeyring(const QString &id, const QString &secret);

    QString m_path;
    Keyring *m_keyring;
    SecretValues m_known;
    QSet<QString> m_awaited; ///< Ids that the keyring was asked for and has not answered.
    bool m_isWaiting = false;
};

} // namespace wheelhouse
