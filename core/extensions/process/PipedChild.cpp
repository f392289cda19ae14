#include "core/extensions/process/PipedChild.h"

#include "core/base/Files.h"

#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>

namespace wheelhouse {
namespace {

constexpr qsizetype pipeReadSize = 64 << 10;
/// Enough for the largest pipe, and an end to what a leftover process keeps writing.
constexpr int readsAfterExit = 16;

QString locateProgram(const Program &program)
{
    const QString name = program.arguments.value(0);
    if (name.contains(u'/'))
        return QStandardPaths::findExecutable(absolutePath(name, QDir(program.folder).absolutePath()));
    const QString searchPath = QString::fromLocal8Bit(program.environment.value("PATH"));
    return QStandardPaths::findExecutable(name, searchPath.split(u':', Qt::SkipEmptyParts));
}

} // namespace

Result<PipedChild::Handle> PipedChild::start(const Program &program)
{
    const QString name = program.arguments.value(0);
    const auto cannot = [&name](const QString &cause) {
        return failure(ErrorCode::Unavailable, Tr::tr("Cannot start %1: %2.").arg(name, cause));
    };
    Descriptor folder(
        ::open(QFile::encodeName(QDir(program.folder).path()).constData(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!folder)
        return cannot(Tr::tr("its folder %1 cannot be opened").arg(program.folder));
    const QString path = locateProgram(program);
    if (path.isEmpty())
        return cannot(Tr::tr("it is not installed, or not executable"));
    if (program.arguments.join(QString()).contains(QChar::Null))
        return cannot(Tr::tr("an argument holds a NUL character"));

    std::array ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return cannot(qt_error_string(errno));
    DescriptorPair errors(ends[0], ends[1]);

    // A Child has one pipe for both outputs. The shell opens a second one and becomes the program.
    const QString redirect = uR"(exec "$0" "$@" 2>/proc/$PPID/fd/%1)"_s.arg(errors.second.get());
    Result<Child> child = Child::spawn(
        {.arguments = QStringList{u"/bin/sh"_s, u"-c"_s, redirect, path} + program.arguments.mid(1),
         .environment = program.environment,
         .folder = std::move(folder),
         .input = Launch::Input::Pipe});
    if (!child)
        return failure(ErrorCode::Unavailable, child.error().message);
    return Handle(new PipedChild(std::move(*child), std::move(errors)));
}

void PipedChild::Ender::operator()(PipedChild *child) const
{
    child->blockSignals(true);
    child->stopWatching();
    child->m_child.reset();
    child->deleteLater();
}

PipedChild::PipedChild(Child child, DescriptorPair errors)
    : m_child(std::move(child))
    , m_errorPipe(std::move(errors))
    , m_output(m_child->output(), QSocketNotifier::Read)
    , m_errors(m_errorPipe.first.get(), QSocketNotifier::Read)
    , m_input(m_child->input(), QSocketNotifier::Write)
    , m_exit(m_child->exitNotice(), QSocketNotifier::Read)
{
    m_input.setEnabled(false);
    connect(&m_output, &QSocketNotifier::activated, this,
            [this] { readFrom(m_output, &PipedChild::printed); });
    connect(&m_errors, &QSocketNotifier::activated, this,
            [this] { readFrom(m_errors, &PipedChild::printedError); });
    connect(&m_input, &QSocketNotifier::activated, this, &PipedChild::sendMore);
    connect(&m_exit, &QSocketNotifier::activated, this, &PipedChild::noteExit);
}

void PipedChild::write(const QByteArray &bytes)
{
    m_unsent += bytes;
    sendMore();
}

void PipedChild::closeInput()
{
    m_closesInput = true;
    sendMore();
}

bool PipedChild::readFrom(QSocketNotifier &stream, Signal signal)
{
    if (!stream.isEnabled())
        return false;
    QByteArray bytes(pipeReadSize, Qt::Uninitialized);
    const ssize_t count =
        TEMP_FAILURE_RETRY(::read(static_cast<int>(stream.socket()), bytes.data(), bytes.size()));
    if (count == 0)
        stream.setEnabled(false);
    if (count <= 0)
        return false;
    bytes.truncate(count);
    emit(this->*signal)(bytes);
    return true;
}

void PipedChild::sendMore()
{
    const ssize_t count =
        TEMP_FAILURE_RETRY(::write(m_child->input(), m_unsent.constData(), m_unsent.size()));
    if (count > 0)
        m_unsent.remove(0, count);
    m_input.setEnabled(!m_unsent.isEmpty());
    if (m_unsent.isEmpty() && m_closesInput)
        m_child->closeInput();
}

void PipedChild::noteExit()
{
    const int code = m_child->reap().value_or(-1);
    for (int round = 0; round < readsAfterExit; ++round) {
        const bool moreErrors = readFrom(m_errors, &PipedChild::printedError);
        if (!readFrom(m_output, &PipedChild::printed) && !moreErrors)
            break;
    }
    stopWatching();
    emit exited(code);
}

void PipedChild::stopWatching()
{
    for (QSocketNotifier *notifier : {&m_output, &m_errors, &m_input, &m_exit})
        notifier->setEnabled(false);
}

} // namespace wheelhouse
