#include "core/config/Keyring.h"

#include "core/base/Strings.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace wheelhouse {
namespace {

QString secretTool()
{
    return QStandardPaths::findExecutable(u"secret-tool"_s);
}

} // namespace

Keyring::~Keyring()
{
    for (QProcess *process : findChildren<QProcess *>()) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished();
    }
}

bool Keyring::mayExist()
{
    const QByteArray address = qgetenv("DBUS_SESSION_BUS_ADDRESS");
    const QString runtimeDir = qEnvironmentVariable("XDG_RUNTIME_DIR");
    const bool hasBus = address.isEmpty() ? !runtimeDir.isEmpty() && QFileInfo::exists(runtimeDir + "/bus"_L1)
                                          : address.startsWith("unix:");
    return hasBus && !secretTool().isEmpty();
}

void Keyring::store(const QString &id, const QString &secret, Answer answer)
{
    run({u"store"_s, u"--label=Wheelhouse"_s}, id, secret.toUtf8(), std::move(answer));
}

void Keyring::lookUp(const QString &id, Answer answer)
{
    run({u"lookup"_s}, id, {}, std::move(answer));
}

void Keyring::clear(const QString &id)
{
    run({u"clear"_s}, id, {}, [](const std::optional<QByteArray> &) {});
}

bool Keyring::isBusy() const
{
    return std::ranges::any_of(findChildren<QProcess *>(), [](const QProcess *process) {
        return process->state() != QProcess::NotRunning;
    });
}

void Keyring::waitForAnswers(QDeadlineTimer deadline)
{
    while (isBusy() && !deadline.hasExpired()) {
        for (QProcess *process : findChildren<QProcess *>())
            process->waitForFinished(static_cast<int>(deadline.remainingTime()));
    }
}

void Keyring::run(QStringList arguments, const QString &id, const QByteArray &input, Answer answer)
{
    auto *process = new QProcess(this);
    const auto finish = [process, answer = std::move(answer)](bool succeeded) {
        process->deleteLater();
        answer(succeeded ? std::optional(process->readAllStandardOutput()) : std::nullopt);
    };
    connect(process, &QProcess::finished, this, [finish](int code, QProcess::ExitStatus status) {
        finish(code == 0 && status == QProcess::NormalExit);
    });
    connect(process, &QProcess::errorOccurred, this, [finish](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(false);
    });
    // The secret goes through a pipe, since other users can read a command line.
    process->start(secretTool(),
                   arguments << u"--"_s << u"application"_s << u"wheelhouse"_s << u"id"_s << id);
    if (process->isOpen()) {
        process->write(input);
        process->closeWriteChannel();
    }
}

} // namespace wheelhouse
