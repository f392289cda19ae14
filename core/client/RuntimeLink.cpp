#include "core/client/RuntimeLink.h"

#include "core/client/LinkWorker.h"

namespace wheelhouse {

RuntimeLink::RuntimeLink(Options options, QObject *parent)
    : ApiClient(parent)
    , m_worker(new LinkWorker(std::move(options)))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_worker, &LinkWorker::reach);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &LinkWorker::connected, this, &ApiClient::connected);
    connect(m_worker, &LinkWorker::disconnected, this, &ApiClient::disconnected);
    connect(m_worker, &LinkWorker::eventReceived, this, &ApiClient::eventReceived);
    connect(m_worker, &LinkWorker::replied, this, [this](const NumberedReply &answer) {
        if (const OpenCall open = m_openCalls.take(answer.id); open.owner && open.handler)
            open.handler(answer.reply);
    });
    m_thread.setObjectName("runtime");
    m_thread.start();
}

RuntimeLink::~RuntimeLink()
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker] { worker->quit(); });
    m_thread.wait();
}

Task<QStringList> RuntimeLink::outlastWork(std::stop_token stop)
{
    const Promise<QStringList> quiet;
    const std::stop_callback onStop(
        stop, [this] { QMetaObject::invokeMethod(m_worker, &LinkWorker::stopWaiting); });
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, quiet] { worker->outlastWork(quiet); });
    co_return co_await quiet.future();
}

void RuntimeLink::call(const QString &method, const QJsonObject &params, QObject *owner, ReplyHandler handler)
{
    const qint64 id = ++m_lastId;
    m_openCalls.insert(id, {owner, std::move(handler)});
    QMetaObject::invokeMethod(m_worker, [=, worker = m_worker] { worker->call(id, method, params); });
}

} // namespace wheelhouse
