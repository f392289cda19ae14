#pragma once

#include "app/desktop/kit/WindowHost.h"
#include "tests/support/LlamaServer.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/Testing.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace wheelhouse::testing {

/// The real window on a real runtime in a scratch home, with a scripted model at the far end.
class Harness : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickWindow *window READ window NOTIFY changed)
    Q_PROPERTY(QObject *model READ model NOTIFY changed)
    Q_PROPERTY(QString modelAddress READ modelAddress NOTIFY changed)
    Q_PROPERTY(QString workspace READ workspace NOTIFY changed)
    Q_PROPERTY(QString configFile READ configFile NOTIFY changed)
    /// Whether the window has asked the application to end.
    Q_PROPERTY(bool hasQuit MEMBER m_hasQuit NOTIFY changed)

public:
    ~Harness() override;

    using QObject::QObject;

    QQuickWindow *window() const { return m_window; }
    QObject *model() const { return m_model.get(); }
    QString modelAddress() const { return m_model->baseUrl(); }
    QString workspace() const { return m_home->path(u"workspace"_s); }
    QString configFile() const { return m_home->path(u"wheelhouse.json"_s); }

    /// Starts again from an empty home and an empty script.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void open();
    Q_INVOKABLE void close();
    /// Gives the test's own engine a runtime that never answers, so that it can build controls without the
    /// window.
    Q_INVOKABLE void addSilentRuntime();
    /// As the button in its title bar would.
    Q_INVOKABLE void closeWindow() { m_window->close(); }
    /// Puts another program's window in front.
    Q_INVOKABLE void lookAway();
    /// Gives `{result}` or `{error}`.
    Q_INVOKABLE QJsonObject call(const QString &method, const QJsonObject &params);
    /// Calls a method and leaves it to end when it does.
    Q_INVOKABLE void post(const QString &method, const QJsonObject &params);

    /// Adds the model's next reply: `{text, reasoning?, hold?}`, `{toolCalls}` or `{status, body}`.
    Q_INVOKABLE void script(const QJsonObject &step);
    Q_INVOKABLE void release() { m_model->release(); }
    Q_INVOKABLE QJsonArray requests() const { return m_model->requests(); }

    /// Starts a real model. Gives `{address, model}`, `{error}`, or `{skip}` where none is set up.
    Q_INVOKABLE QJsonObject startLlamaServer();

    // Paths are absolute, or relative to the workspace.
    Q_INVOKABLE void writeFile(const QString &path, const QString &text) const;
    Q_INVOKABLE QString readFile(const QString &path) const;
    Q_INVOKABLE bool exists(const QString &path) const;

    /// The visible items under `scope`, or in the whole window, that have this objectName or text.
    Q_INVOKABLE QVariantList itemsNamed(const QString &name, QQuickItem *scope);
    Q_INVOKABLE QVariantList itemsContaining(const QString &text, QQuickItem *scope);
    Q_INVOKABLE QString visibleText(QQuickItem *scope) const;
    /// Lays the window out, scrolls to the item, and says whether a click would now reach it.
    Q_INVOKABLE bool bringInReach(QQuickItem *item);

    /// What would wake the window with no input and no event.
    Q_INVOKABLE QStringList runningTimers() const;

    Q_INVOKABLE bool saveScreenshot(const QString &path) const;
    Q_INVOKABLE static QString clipboard();
    Q_INVOKABLE static void copyPicture();
    Q_INVOKABLE void dropFile(const QString &path, QQuickItem *target) const;
    Q_INVOKABLE static QString environment(const QString &name);
    Q_INVOKABLE void setEnvironment(const QString &name, const QString &value);

signals:
    void changed();

private:
    void restoreEnvironment();
    QVariantList items(QQuickItem *scope, const std::function<bool(const QQuickItem *)> &wanted);
    void adoptWindow();
    void lend(QObject *object);

    std::unique_ptr<Scratch> m_home = std::make_unique<Scratch>();
    std::unique_ptr<ScriptedModel> m_model;
    std::optional<LlamaServer> m_llama;
    QHash<QByteArray, QByteArray> m_formerVariables; ///< Null for one that was not set.
    QJSValueList m_lent;
    std::unique_ptr<QWindow> m_otherWindow;
    std::unique_ptr<WindowHost> m_host;
    QPointer<QQuickWindow> m_window;
    bool m_hasQuit = false;
};

} // namespace wheelhouse::testing
