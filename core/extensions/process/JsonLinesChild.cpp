#include "core/extensions/process/JsonLinesChild.h"

#include "core/base/Json.h"
#include "core/extensions/process/CompleteLines.h"
#include "core/extensions/process/Patience.h"

namespace wheelhouse {
namespace {

constexpr qsizetype maxLogLineBytes = 64 << 10;
constexpr qsizetype maxUnreadBytes = 64 << 20;
constexpr qsizetype lastWordsKept = 8;
constexpr qsizetype longestLastWords = 1000;

} // namespace

JsonLinesChild::JsonLinesChild(Program program)
    : m_program(std::move(program))
{}

Task<Result<JsonReply>> JsonLinesChild::request(QJsonObject message, std::chrono::milliseconds limit,
                                                std::stop_token stop)
{
    if (stop.stop_requested())
        co_return callCancelled();
    if (const Result<> running = start(); !running)
        co_return failure(running);

    const qint64 id = ++m_lastId;
    const Promise<Result<JsonReply>> reply;
    m_open.insert(id, reply);
    const auto onTimeout = [this, id, limit] {
        if (m_open.contains(id))
            breakDown(noAnswerWithin(limit));
    };
    const auto onStop = [this, id, reply] {
        if (m_open.remove(id)) {
            reply.settle(callCancelled());
            emit cancelled(id);
        }
    };
    const Patience patience(limit, onTimeout, stop, onStop);
    message.insert("id"_L1, id);
    send(message);
    co_return co_await reply.future();
}

void JsonLinesChild::send(const QJsonObject &message)
{
    if (!m_child)
        return;
    if (m_child->unsentSize() > maxUnreadBytes)
        breakDown(Tr::tr("It does not read its input, and was stopped."));
    else
        m_child->write(toJsonText(message) + '\n');
}

Result<> JsonLinesChild::start()
{
    if (m_child)
        return {};
    Result<PipedChild::Handle> child = PipedChild::start(m_program);
    if (!child) {
        emit brokeDown(child.error().message);
        return failure(child);
    }
    m_child = std::move(*child);
    connect(m_child.get(), &PipedChild::printed, this, &JsonLinesChild::readOutput);
    connect(m_child.get(), &PipedChild::printedError, this, &JsonLinesChild::readErrors);
    connect(m_child.get(), &PipedChild::exited, this, &JsonLinesChild::noteExit);
    emit started();
    return {};
}

void JsonLinesChild::end(const QString &reason)
{
    m_child.reset();
    m_line.clear();
    m_errorLine.clear();
    m_lastWords.clear();
    m_gauge = {};
    for (const auto &reply : std::exchange(m_open, {}))
        reply.settle(failure(ErrorCode::Unavailable, reason));
}

void JsonLinesChild::readOutput(const QByteArray &bytes)
{
    const PipedChild *source = m_child.get();
    const qsizetype lineEnd = bytes.indexOf('\n');
    if (m_line.size() + (lineEnd < 0 ? bytes.size() : lineEnd) > maxLineBytes) {
        breakDown(Tr::tr("It wrote a line of more than %1 MB, and was stopped.").arg(maxLineBytes >> 20));
        return;
    }
    for (const QByteArray &line : completeLines(m_line, bytes)) {
        if (m_child.get() == source)
            takeLine(line);
    }
}

void JsonLinesChild::readErrors(const QByteArray &bytes)
{
    const PipedChild *source = m_child.get();
    QByteArrayList lines = completeLines(m_errorLine, bytes);
    if (m_errorLine.size() > maxLogLineBytes)
        lines += std::exchange(m_errorLine, {});
    for (const QByteArray &line : std::as_const(lines)) {
        if (m_child.get() == source && admits(line))
            log(line);
    }
}

void JsonLinesChild::takeLine(const QByteArray &line)
{
    const Result<QJsonObject> message = parseJsonObject(line);
    const qint64 id = message && !message->contains("method"_L1) ? message->value("id"_L1).toInteger() : 0;
    if (m_open.contains(id)) {
        m_open.take(id).settle(JsonReply{*message, line});
    } else if (admits(line)) {
        if (message)
            emit received(*message);
        else
            log(line);
    }
}

void JsonLinesChild::log(const QByteArray &line)
{
    const QString text = QString::fromUtf8(line.left(2 * maxLogLineBytes)).trimmed();
    if (text.isEmpty())
        return;
    // A long line is left out whole: a secret that was cut in two could no longer be masked.
    if (text.size() <= longestLastWords)
        m_lastWords += text;
    if (m_lastWords.size() > lastWordsKept)
        m_lastWords.removeFirst();
    emit logged(text);
}

bool JsonLinesChild::admits(const QByteArray &line)
{
    if (m_gauge.admits(line.size()))
        return true;
    breakDown(floodedItsOutput());
    return false;
}

void JsonLinesChild::noteExit(int code)
{
    const PipedChild *source = m_child.get();
    log(std::exchange(m_errorLine, {}));
    if (!m_line.isEmpty())
        takeLine(std::exchange(m_line, {}));
    if (m_child.get() != source)
        return;
    const QString reason =
        (QStringList{Tr::tr("It exited with code %1.").arg(code)} + m_lastWords).join(u'\n');
    if (code == 0 && m_open.isEmpty())
        end(reason);
    else
        breakDown(reason);
}

void JsonLinesChild::breakDown(const QString &reason)
{
    end(reason);
    emit brokeDown(reason);
}

} // namespace wheelhouse
