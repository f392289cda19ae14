#include "tests/support/Testing.h"

#include "core/base/Files.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace wheelhouse::testing {

QList<TestFactory> &testClasses()
{
    static QList<TestFactory> factories;
    return factories;
}

bool waitUntil(const std::function<bool()> &condition, int limitMs)
{
    const QDeadlineTimer deadline(limitMs);
    QTimer wakeUp; // Some conditions, such as a file appearing, come with no event.
    wakeUp.start(5);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

QJsonObject json(const QByteArray &text)
{
    const Result<QJsonObject> object = parseJsonObject(text);
    if (!object)
        qFatal("%s\n%s", qPrintable(object.error().message), text.constData());
    return *object;
}

QString Scratch::path(const QString &name) const
{
    const QString root = QFileInfo(m_folder.path()).canonicalFilePath();
    return name.isEmpty() ? root : root + u'/' + name;
}

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    if (const Result<> written = writeFile(path(name), bytes); !written)
        qFatal("%s", qPrintable(written.error().message));
    return path(name);
}

QByteArray Scratch::read(const QString &name) const
{
    return readFile(path(name), std::numeric_limits<qint64>::max()).value_or(QByteArray());
}

bool Scratch::has(const QString &name) const
{
    return QFileInfo::exists(path(name));
}

} // namespace wheelhouse::testing
