#pragma once

#include "core/providers/Endpoint.h"
#include "core/providers/HttpClient.h"

namespace wheelhouse {

/// Words each way in which a request can fail as a cause and a remedy, without the key.
/// `details` may hold `status`, `retryAfterMs`, `filtered` and `contextOverflow`.
class Failures
{
public:
    explicit Failures(Endpoint endpoint, QString model = {});

    /// The transfer failed, or the status is not a success.
    Error ofResponse(const HttpResponse &response) const;
    /// The server reported an error inside a successful response.
    Error ofEvent(const QJsonObject &event) const;
    /// Empty if the model's reason for ending is no failure.
    std::optional<Error> ofFinishReason(const QString &reason) const;

    Error cutShort() const;
    Error tooLarge() const;
    Error unreadable(const QByteArray &body) const;

private:
    Error ofTransport(const HttpResponse &response) const;
    Error ofRefusal(int status, const QByteArray &body, qint64 retrySeconds) const;
    Error quoting(Error error, QString serverText) const;

    Endpoint m_endpoint;
    QString m_address;
    QString m_model;
};

/// Whether an event or a body is a server's report of an error.
bool reportsError(const QJsonObject &json);

} // namespace wheelhouse
