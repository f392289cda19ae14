#include "core/providers/Models.h"

#include "core/providers/History.h"
#include "core/providers/ModelList.h"
#include "core/providers/ResponseReader.h"
#include "core/providers/Tour.h"

namespace wheelhouse {

namespace {

/// A model's own name may hold slashes, as in "openrouter/qwen/qwen3-32b".
struct ModelReference
{
    explicit ModelReference(const QString &text)
        : provider(text.section(u'/', 0, 0).trimmed().toLower())
        , model(text.section(u'/', 1).trimmed())
    {}

    QString provider;
    QString model;
};

Result<Endpoint> endpointFor(const ModelRequest &request, const ModelReference &reference)
{
    if (request.model.isEmpty())
        return failure(ErrorCode::NoModel,
                       Tr::tr("No model has been chosen. Choose one in the model set-up."));
    if (reference.provider.isEmpty() || reference.model.isEmpty()) {
        return failure(ErrorCode::NoModel, Tr::tr("“%1” does not name a provider and a model. Write it as "
                                                  "provider/model, or choose one in the model set-up.")
                                               .arg(request.model));
    }
    return resolveEndpoint(providerSettings(*request.settings, reference.provider));
}

Prompt promptFor(const ModelRequest &request, const ModelReference &reference)
{
    const QList<ModelSettings> models = providerSettings(*request.settings, reference.provider).models;
    const auto configured = std::ranges::find(models, reference.model, &ModelSettings::id);
    return {.model = reference.model,
            .maxTokens = configured == models.end() ? 0 : configured->maxTokens,
            .system = wellFormed(request.systemPrompt),
            .messages = sendableHistory(request.history, reference.provider, reference.model),
            .tools = request.tools};
}

} // namespace

Models::Models()
    : m_http(std::make_unique<HttpClient>())
{}

Models::~Models() = default;

Task<Message> Models::complete(ModelRequest request, DeltaSink onDelta, std::stop_token stop)
{
    const ModelReference reference(request.model);
    Message reply;
    if (request.model == tourModel) {
        reply = co_await playTour(request.history, onDelta, stop);
    } else if (const Result<Endpoint> endpoint = endpointFor(request, reference)) {
        const Wire &wire = wireFor(endpoint->api);
        ResponseReader reader(*endpoint, reference.model, onDelta);
        const HttpResponse response = co_await m_http->send(
            httpRequest(*endpoint, wire.chatPath, wire.requestBody(*endpoint, promptFor(request, reference))),
            stop, std::bind_front(&ResponseReader::feed, &reader));
        reply = reader.finish(response);
    } else {
        reply = {.role = Role::Assistant, .stopReason = StopReason::Error, .error = endpoint.error()};
    }
    reply.provider = reference.provider;
    reply.model = reference.model;
    co_return reply;
}

Task<Result<QList<ModelInfo>>> Models::list(ProviderSettings provider, std::stop_token stop)
{
    const Result<Endpoint> endpoint = resolveEndpoint(provider);
    if (!endpoint)
        co_return failure(endpoint);

    if (endpoint->vendor && !endpoint->vendor->keyCheckPath.isEmpty()) {
        const HttpResponse check =
            co_await m_http->send(httpRequest(*endpoint, endpoint->vendor->keyCheckPath), stop);
        if (check.status == 401 || check.status == 0)
            co_return std::unexpected(Failures(*endpoint).ofResponse(check));
    }
    co_return readModelList(
        *endpoint, co_await m_http->send(httpRequest(*endpoint, wireFor(endpoint->api).modelsPath), stop));
}

QStringList Models::environmentKeys()
{
    QStringList keys;
    for (const Vendor &vendor : knownVendors())
        keys.append(vendor.environmentKey());
    keys.removeAll(QString());
    return keys;
}

} // namespace wheelhouse
