#include "tests/ui/harness/Harness.h"

#include "app/desktop/kit/Runtime.h"
#include "core/base/Files.h"
#include "tests/ui/harness/ItemTree.h"
#include "tests/ui/kit/FakeClient.h"

#include <QClipboard>
#include <QMimeData>

namespace wheelhouse::testing {

Harness::~Harness()
{
    close();
    restoreEnvironment();
}

void Harness::reset()
{
    close();
    m_llama.reset();
    restoreEnvironment();
    m_home = std::make_unique<Scratch>();
    qputenv("HOME", QFile::encodeName(m_home->path()));
    QDir().mkpath(workspace());
    m_model = std::make_unique<ScriptedModel>();
    emit changed();
}

void Harness::open()
{
    const Locations locations{configFile(), m_home->path(u"state"_s)};
    m_host = std::make_unique<WindowHost>(locations);
    connect(m_host.get(), &WindowHost::opened, this, &Harness::adoptWindow);
    QVERIFY(m_host->open());
}

void Harness::adoptWindow()
{
    m_hasQuit = false;
    QGuiApplication::setQuitOnLastWindowClosed(false);
    disconnect(&m_host->engine(), &QQmlEngine::quit, nullptr, nullptr);
    connect(&m_host->engine(), &QQmlEngine::quit, this, [this] {
        m_hasQuit = true;
        emit changed();
    });
    m_window = m_host->window();
    lend(m_window);
    m_window->requestActivate();
    emit changed();
}

void Harness::addSilentRuntime()
{
    auto *client = new FakeClient;
    client->setParent(new Runtime(*client, *qmlEngine(this), {}));
}

void Harness::close()
{
    m_otherWindow.reset();
    m_host.reset();
    m_lent.clear();
    emit changed();
}

void Harness::lookAway()
{
    m_otherWindow = std::make_unique<QWindow>();
    m_otherWindow->show();
    m_otherWindow->requestActivate();
    QVERIFY(waitUntil([this] { return !m_window->isActive(); }));
}

QJsonObject Harness::call(const QString &method, const QJsonObject &params)
{
    const Reply reply = await(m_host->client().request(method, params));
    return reply ? QJsonObject{{u"result"_s, *reply}} : QJsonObject{{u"error"_s, reply.error().message}};
}

void Harness::post(const QString &method, const QJsonObject &params)
{
    m_host->client().call(method, params, this, [](const Reply &) {});
}

void Harness::script(const QJsonObject &step)
{
    const QString text = step["text"_L1].toString();
    if (step.contains("status"_L1)) {
        m_model->fail(step["status"_L1].toInt(), step["body"_L1].toString());
    } else if (step.contains("toolCalls"_L1)) {
        QVariantList calls;
        for (const QJsonValue call : step["toolCalls"_L1].toArray()) {
            const QString arguments = QString::fromUtf8(toJsonText(call["arguments"_L1]));
            calls.append(QStringList{call["name"_L1].toString(), arguments});
        }
        m_model->callTools(calls);
    } else if (step["hold"_L1].toBool()) {
        m_model->hold();
        m_model->feed(text);
    } else if (step.contains("reasoning"_L1)) {
        m_model->think(step["reasoning"_L1].toString(), text);
    } else {
        m_model->reply(text);
    }
}

QJsonObject Harness::startLlamaServer()
{
    if (!LlamaServer::isAvailable())
        return {{u"skip"_s, QLatin1StringView(LlamaServer::skipMessage)}};
    if (const Result<> started = m_llama.emplace().start(); !started)
        return {{u"error"_s, started.error().message}};
    return {{u"address"_s, m_llama->baseUrl()}, {u"model"_s, LlamaServer::model}};
}

void Harness::writeFile(const QString &path, const QString &text) const
{
    VERIFY_OK(wheelhouse::writeFile(absolutePath(path, workspace()), text.toUtf8()));
}

QString Harness::readFile(const QString &path) const
{
    return QString::fromUtf8(wheelhouse::readFile(absolutePath(path, workspace()), 1 << 24).value_or(""));
}

bool Harness::exists(const QString &path) const
{
    return QFileInfo::exists(absolutePath(path, workspace()));
}

QVariantList Harness::itemsNamed(const QString &name, QQuickItem *scope)
{
    return items(scope, [&name](const QQuickItem *item) {
        return item->objectName() == name || textOf(item) == name;
    });
}

QVariantList Harness::itemsContaining(const QString &text, QQuickItem *scope)
{
    return items(scope, [&text](const QQuickItem *item) { return textOf(item).contains(text); });
}

QString Harness::visibleText(QQuickItem *scope) const
{
    if (!m_window)
        return {};
    QStringList texts;
    for (const QQuickItem *item : visibleItems(scope ? scope : m_window->contentItem()))
        texts.append(textOf(item));
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts.join(" | "_L1);
}

bool Harness::bringInReach(QQuickItem *item)
{
    const QPointer<QQuickItem> alive(item);
    m_window->grabWindow();
    return alive && scrollIntoView(item) && !isCulled(item) && item->isEnabled();
}

QStringList Harness::runningTimers() const
{
    return testing::runningTimers(m_window) + testing::runningTimers(&m_host->engine());
}

bool Harness::saveScreenshot(const QString &path) const
{
    return QDir().mkpath(QFileInfo(path).path())
           && m_window->grabWindow().convertToFormat(QImage::Format_RGB888).save(path);
}

void Harness::copyPicture()
{
    QImage picture(320, 200, QImage::Format_RGB32);
    picture.fill(Qt::darkCyan);
    QGuiApplication::clipboard()->setImage(picture);
}

void Harness::dropFile(const QString &path, QQuickItem *target) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QDir::cleanPath(QDir(workspace()).filePath(path)))});
    const QPoint place = target->mapToScene(target->boundingRect().center()).toPoint();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(m_window, &enter);
    QCoreApplication::sendEvent(m_window, &drop);
}

QString Harness::clipboard()
{
    return QGuiApplication::clipboard()->text();
}

QString Harness::environment(const QString &name)
{
    return qEnvironmentVariable(qPrintable(name));
}

void Harness::setEnvironment(const QString &name, const QString &value)
{
    if (!m_formerVariables.contains(name.toUtf8()))
        m_formerVariables.insert(name.toUtf8(), qgetenv(qPrintable(name)));
    qputenv(qPrintable(name), value.toUtf8());
}

void Harness::restoreEnvironment()
{
    for (const auto &[name, value] : m_formerVariables.asKeyValueRange()) {
        if (value.isNull())
            qunsetenv(name.constData());
        else
            qputenv(name.constData(), value);
    }
    m_formerVariables.clear();
}

QVariantList Harness::items(QQuickItem *scope, const std::function<bool(const QQuickItem *)> &wanted)
{
    QVariantList found;
    for (QQuickItem *item : visibleItems(scope ? scope : m_window->contentItem())) {
        if (wanted(item)) {
            lend(item);
            found.append(QVariant::fromValue(item));
        }
    }
    return found;
}

/// If the tests' engine collected its wrapper of an object, the window's engine would lose its own.
void Harness::lend(QObject *object)
{
    QQmlEngine::setObjectOwnership(object, QQmlEngine::CppOwnership);
    m_lent.append(qmlEngine(this)->newQObject(object));
}

} // namespace wheelhouse::testing
