#include "core/extensions/clawhub/HubClient.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/config/Json5.h"

namespace wheelhouse {
namespace {

constexpr QLatin1StringView publicHub{"https://clawhub.ai"};
constexpr std::chrono::seconds hubPatience{60};
constexpr int mostHubRedirects = 5;

std::tuple<QString, QString, int> webOrigin(const QUrl &url)
{
    return {url.scheme(), url.host(), url.port(url.scheme() == "https"_L1 ? 443 : 80)};
}

Result<HttpResponse> judgeHubResponse(const HttpResponse &response, const QString &host)
{
    switch (response.end) {
    case HttpResponse::End::Stopped:
        return failure(ErrorCode::Interrupted, Tr::tr("Stopped."));
    case HttpResponse::End::TimedOut:
        return failure(ErrorCode::Network, Tr::tr("%1 did not answer in time. Try again later.").arg(host));
    case HttpResponse::End::TooLarge:
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("%1 sent more than the limit of %2.")
                           .arg(host, QLocale().formattedDataSize(HttpClient::maxKeptBytes, 0)));
    case HttpResponse::End::Broken:
        return failure(ErrorCode::Network, Tr::tr("Cannot reach %1: %2. Check the connection and try again.")
                                               .arg(host, response.networkErrorText));
    case HttpResponse::End::Complete:
        break;
    }
    if (response.isSuccess())
        return response;

    const QString said = Tr::tr("%1 answered %2: “%3”.")
                             .arg(host, QString::number(response.status),
                                  oneLine(withoutControls(QString::fromUtf8(response.body.left(2000))), 300));
    switch (response.status) {
    case 401:
        return failure(ErrorCode::Auth, Tr::tr("%1 Log in with `clawhub login`.").arg(said));
    case 404:
        return failure(ErrorCode::NotFound, Tr::tr("%1 Check the name and the version.").arg(said));
    case 429:
        return failure(ErrorCode::RateLimit, Tr::tr("%1 Try again in a minute.").arg(said));
    default:
        return failure(response.status >= 500 ? ErrorCode::Network : ErrorCode::InvalidRequest, said);
    }
}

} // namespace

HubClient::HubClient(HttpClient *http, QString registry, std::stop_token stop)
    : m_http(http)
    , m_registry(std::move(registry))
    , m_stop(std::move(stop))
{}

Task<Result<HubClient>> HubClient::open(HttpClient *http, HubAddress address, std::stop_token stop)
{
    const QJsonValue login = readFile(address.loginFile, maxJson5Bytes)
                                 .and_then([](const QByteArray &text) { return parseJson5(text); })
                                 .transform(&Json5Node::toJson)
                                 .value_or(QJsonValue());
    const QString loggedInTo = login["registry"_L1].toString().trimmed();

    QString registry = address.registry;
    if (registry.isEmpty() && !address.site.isEmpty()) {
        const HubClient site(http, address.site, stop);
        const Result<QJsonObject> named = co_await site.fetchJson(
            {.url = QUrl(address.site).resolved(QUrl(u"/.well-known/clawhub.json"_s))});
        if (!named && named.error().code != ErrorCode::NotFound)
            co_return failure(named);
        registry = named.value_or(QJsonObject()).value("apiBase"_L1).toString(address.site);
    }
    if (registry.isEmpty())
        registry = loggedInTo.isEmpty() ? QString(publicHub) : loggedInTo;

    HubClient client(http, registry, stop);
    if (client.isRegistry(loggedInTo))
        client.m_token = login["token"_L1].toString().simplified();
    co_return client;
}

bool HubClient::isRegistry(const QString &address) const
{
    return webOrigin(QUrl(address)) == webOrigin(QUrl(m_registry));
}

Task<Result<QJsonObject>> HubClient::get(QString path, Query query) const
{
    return fetchJson({.url = urlOf(path, query)});
}

Task<Result<QJsonObject>> HubClient::post(QString path, QJsonObject body) const
{
    return fetchJson({.url = urlOf(path), .body = toJsonText(body), .method = "POST"});
}

Task<Result<HttpResponse>> HubClient::download(Query query,
                                               std::function<void(qint64, qint64)> onProgress) const
{
    return fetch({.url = urlOf(u"download"_s, query), .onProgress = std::move(onProgress)});
}

Task<Result<QJsonObject>> HubClient::upload(QUrl url, QByteArray bytes, QByteArray contentType) const
{
    // ClawHub names its own API on the host behind it. That needs the token, so it goes through the registry.
    if (const QString path = url.path(); path.contains("/api/v1/skills/"_L1))
        url = urlOf(path.section("/api/v1/"_L1, 1));
    return fetchJson({.url = std::move(url),
                      .headers = {{"content-type", std::move(contentType)}},
                      .body = std::move(bytes),
                      .method = "POST"});
}

QUrl HubClient::urlOf(const QString &path, const Query &query) const
{
    QUrl url(m_registry + (m_registry.endsWith(u'/') ? "api/v1/"_L1 : "/api/v1/"_L1) + path);
    // QUrlQuery would leave a plus sign, which servers read as a space.
    QStringList pairs;
    for (const auto &[name, value] : query.asKeyValueRange()) {
        if (!value.isEmpty())
            pairs.append(name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value)));
    }
    if (!pairs.isEmpty())
        url.setQuery(pairs.join(u'&'));
    return url;
}

Task<Result<HttpResponse>> HubClient::fetch(HttpRequest request) const
{
    request.idleTimeout = hubPatience;
    const bool allowsPlain = QUrl(m_registry).scheme() == "http"_L1;
    for (int redirects = 0;; ++redirects) {
        const QString scheme = request.url.scheme();
        if (scheme != "https"_L1 && (scheme != "http"_L1 || !allowsPlain)) {
            co_return failure(ErrorCode::Config,
                              Tr::tr("“%1” is not a secure web address. Check CLAWHUB_REGISTRY.")
                                  .arg(oneLine(request.url.toDisplayString(QUrl::RemoveQuery), 200)));
        }
        request.headers.remove("authorization");
        if (!m_token.isEmpty() && isRegistry(request.url.toString()))
            request.headers.insert("authorization", "Bearer " + m_token.toUtf8());

        const HttpResponse response = co_await m_http->send(request, m_stop);
        const QByteArray next = response.headers.value("location");
        if (response.status / 100 != 3 || next.isEmpty() || !request.method.isEmpty()
            || redirects == mostHubRedirects)
            co_return judgeHubResponse(response, request.url.host());
        request.url = request.url.resolved(QUrl::fromEncoded(next));
    }
}

Task<Result<QJsonObject>> HubClient::fetchJson(HttpRequest request) const
{
    request.headers.insert("accept", "application/json");
    const Result<HttpResponse> response = co_await fetch(request);
    const Result<QJsonObject> reply = response.transform(&HttpResponse::body).and_then(parseJsonObject);
    if (response && !reply) {
        co_return failure(
            ErrorCode::Network,
            Tr::tr("%1 does not answer as ClawHub does. Check CLAWHUB_REGISTRY.").arg(request.url.host()));
    }
    co_return reply;
}

} // namespace wheelhouse
