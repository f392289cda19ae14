#pragma once

#include "core/base/Result.h"
#include "core/extensions/clawhub/HubAddress.h"
#include "core/providers/HttpClient.h"

#include <QMap>

namespace wheelhouse {

/// Tells how far a download or an upload is. `total` is 0 if unknown.
using HubProgress = std::function<void(qint64 done, qint64 total, const QString &text)>;

/// Calls a ClawHub registry, for one request of the user's. The token goes only to the origin that it
/// was issued for, whatever a variable, a redirect or a reply names.
class HubClient
{
public:
    /// Empty values are left out.
    using Query = QMap<QString, QString>;

    /// Calls the address's site, if that is what names the registry.
    static Task<Result<HubClient>> open(HttpClient *http, HubAddress address, std::stop_token stop);

    const QString &registry() const { return m_registry; }
    /// Empty unless the user is logged in to this registry.
    const QString &token() const { return m_token; }
    const std::stop_token &stop() const { return m_stop; }
    bool isRegistry(const QString &address) const;

    // Paths are below /api/v1.
    Task<Result<QJsonObject>> get(QString path, Query query = {}) const;
    Task<Result<QJsonObject>> post(QString path, QJsonObject body) const;
    Task<Result<HttpResponse>> download(Query query, std::function<void(qint64, qint64)> onProgress) const;
    Task<Result<QJsonObject>> upload(QUrl url, QByteArray bytes, QByteArray contentType) const;

private:
    HubClient(HttpClient *http, QString registry, std::stop_token stop);

    QUrl urlOf(const QString &path, const Query &query = {}) const;
    Task<Result<HttpResponse>> fetch(HttpRequest request) const;
    Task<Result<QJsonObject>> fetchJson(HttpRequest request) const;

    HttpClient *m_http;
    QString m_registry;
    QString m_token;
    std::stop_token m_stop;
};

} // namespace wheelhouse
