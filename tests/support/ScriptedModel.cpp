#include "tests/support/ScriptedModel.h"

#include "tests/support/Testing.h"

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace wheelhouse::testing {

namespace {

using Request = ScriptedModel::Request;

constexpr auto streamHead =
    "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n";
constexpr auto jsonType = "Content-Type: application/json";

QByteArray wholeResponse(int status, QByteArrayList headers, const QByteArray &body)
{
    headers.append("Content-Length: " + QByteArray::number(body.size()));
    return "HTTP/1.1 " + QByteArray::number(status) + " Scripted\r\n" + headers.join("\r\n") + "\r\n\r\n"
           + body;
}

QByteArray errorResponse(int status, const QByteArray &message)
{
    return wholeResponse(status, {jsonType}, R"({"error":{"message":")" + message + R"("}})");
}

QByteArray httpChunk(const QByteArray &bytes)
{
    return QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n";
}

QByteArray deltaEvent(const QJsonObject &delta)
{
    return R"(data: {"choices":[{"index":0,"delta":)" + toJsonText(delta) + "}]}\n\n";
}

QByteArray closingEvents(const QByteArray &finishReason)
{
    return R"(data: {"choices":[{"index":0,"delta":{},"finish_reason":")" + finishReason + "\"}]}\n\n"
           + R"(data: {"choices":[],"usage":{"prompt_tokens":100,"completion_tokens":10}})"
           + "\n\ndata: [DONE]\n\n";
}

/// Removes the first request from `buffer`, once all of it is there.
std::optional<Request> takeRequest(QByteArray &buffer)
{
    const qsizetype headSize = buffer.indexOf("\r\n\r\n");
    if (headSize < 0)
        return std::nullopt;
    QByteArrayList lines = buffer.first(headSize).split('\n');
    Request request{.path = lines.takeFirst().split(' ').value(1)};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    const qsizetype bodyStart = headSize + 4;
    const qsizetype bodySize = request.headers.value("content-length").toLongLong();
    if (buffer.size() < bodyStart + bodySize)
        return std::nullopt;
    request.body = buffer.sliced(bodyStart, bodySize);
    buffer.remove(0, bodyStart + bodySize);
    return request;
}

} // namespace

struct ScriptedModel::Step
{
    QByteArray unsent;
    bool disconnects = false;
    bool requested = false;
    QPointer<QTcpSocket> socket;

    bool isOpen() const { return socket && socket->state() == QAbstractSocket::ConnectedState; }

    void send(const QByteArray &bytes)
    {
        unsent += bytes;
        if (!isOpen())
            return;
        socket->write(std::exchange(unsent, {}));
        if (disconnects)
            socket->disconnectFromHost();
    }
};

ScriptedModel::ScriptedModel(QObject *parent)
    : QObject(parent)
    , m_server(new QTcpServer(this))
{
    serve("/v1/models", R"({"object":"list","data":[{"id":"scripted","object":"model"}]})");
    m_server->setListenBacklogSize(512);
    if (!m_server->listen(QHostAddress::LocalHost))
        qFatal("%s", qPrintable(m_server->errorString()));
    connect(m_server, &QTcpServer::newConnection, this, &ScriptedModel::accept);
}

ScriptedModel::~ScriptedModel() = default;

QString ScriptedModel::baseUrl() const
{
    return u"http://127.0.0.1:%1/v1"_s.arg(m_server->serverPort());
}

void ScriptedModel::reply(const QString &text)
{
    addStream(deltaEvent({{u"content"_s, text}}) + closingEvents("stop"));
}

void ScriptedModel::think(const QString &reasoning, const QString &text)
{
    addStream(deltaEvent({{u"reasoning_content"_s, reasoning}}) + deltaEvent({{u"content"_s, text}})
              + closingEvents("stop"));
}

void ScriptedModel::callTool(const QString &name, const QString &argumentsJson)
{
    callTools({QVariant(QStringList{name, argumentsJson})});
}

void ScriptedModel::callTools(const QVariantList &calls)
{
    QByteArray events;
    for (qsizetype index = 0; index < calls.size(); ++index) {
        const QStringList parts = calls[index].toStringList();
        const QJsonObject call{
            {u"index"_s, index},
            {u"id"_s, u"call_%1"_s.arg(++m_callCount)},
            {u"type"_s, u"function"_s},
            {u"function"_s, QJsonObject{{u"name"_s, parts.value(0)}, {u"arguments"_s, parts.value(1)}}}};
        events += deltaEvent({{u"tool_calls"_s, QJsonArray{call}}});
    }
    addStream(events + closingEvents("tool_calls"));
}

void ScriptedModel::fail(int status, const QString &body)
{
    respond(status, {jsonType}, body.toUtf8());
}

void ScriptedModel::hold()
{
    m_script.append(std::make_shared<Step>(streamHead));
    m_held.append(m_script.last());
}

void ScriptedModel::respond(int status, const QByteArrayList &headers, const QByteArray &body)
{
    m_script.append(std::make_shared<Step>(wholeResponse(status, headers, body)));
}

void ScriptedModel::feed(const QString &text)
{
    feedBytes(deltaEvent({{u"content"_s, text}}));
}

void ScriptedModel::feedBytes(const QByteArray &bytes)
{
    heldStep().send(httpChunk(bytes));
}

void ScriptedModel::release()
{
    heldStep().send(httpChunk(closingEvents("stop")) + httpChunk({}));
    m_held.removeFirst();
}

void ScriptedModel::cut()
{
    Step &step = heldStep();
    step.disconnects = true;
    step.send({});
    m_held.removeFirst();
}

void ScriptedModel::requireKey(const QString &key)
{
    m_key = key.toUtf8();
}

void ScriptedModel::serve(const QByteArray &path, const QByteArray &body)
{
    m_pages.insert(path, body);
}

QJsonArray ScriptedModel::requests() const
{
    QJsonArray bodies;
    for (const Request &request : m_received) {
        if (!request.body.isEmpty())
            bodies.append(json(request.body));
    }
    return bodies;
}

int ScriptedModel::openStreams() const
{
    return static_cast<int>(std::ranges::count_if(m_held, &Step::isOpen));
}

void ScriptedModel::accept()
{
    while (QTcpSocket *socket = m_server->nextPendingConnection()) {
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, buffer = QByteArray()]() mutable {
            buffer += socket->readAll();
            while (const std::optional<Request> request = takeRequest(buffer))
                answer(socket, *request);
        });
    }
}

void ScriptedModel::answer(QTcpSocket *socket, const Request &request)
{
    m_received.append(request);
    const QByteArray path = request.path.split('?').first();
    const bool hasKey = request.headers.value("authorization") == "Bearer " + m_key
                        || request.headers.value("x-api-key") == m_key;
    if (!m_key.isEmpty() && !hasKey) {
        socket->write(errorResponse(401, "Incorrect API key provided."));
    } else if (request.body.isEmpty()) {
        socket->write(m_pages.contains(path) ? wholeResponse(200, {jsonType}, m_pages.value(path))
                                             : errorResponse(404, "Not found."));
    } else if (m_script.isEmpty()) {
        socket->write(errorResponse(500, "The test's script has no step left."));
    } else {
        const std::shared_ptr<Step> step = m_script.takeFirst();
        step->requested = true;
        step->socket = socket;
        step->send({});
    }
}

void ScriptedModel::addStream(const QByteArray &events)
{
    m_script.append(std::make_shared<Step>(streamHead + httpChunk(events) + httpChunk({})));
}

ScriptedModel::Step &ScriptedModel::heldStep()
{
    m_held.removeIf([](const std::shared_ptr<Step> &step) { return step->requested && !step->isOpen(); });
    if (m_held.isEmpty())
        qFatal("No stream is held: call hold() first.");
    return *m_held.first();
}

} // namespace wheelhouse::testing
