#include "tests/config/ConfigRig.h"

#include <QProcess>
#include <QStandardPaths>

#include <csignal>

namespace wheelhouse::testing {

/// Runs against gnome-keyring on a bus of its own, which can start no other service.
class KeyringTest : public QObject
{
    Q_OBJECT

    const QString m_keyPath = u"models.providers.a.apiKey"_s;
    const QString m_secret = u"sk-ключ with spaces\n"_s;
    Scratch m_home;
    QProcess m_bus;
    QProcess m_service;

    static QString keyOf(const ConfigRig &rig) { return rig.settings().providers.value(u"a"_s).apiKey; }
    static bool isInFile(const ConfigRig &rig)
    {
        return rig.scratch.read(u"state/secrets.json"_s).contains("sk-");
    }

    static QByteArray outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    static QByteArray keyringContents()
    {
        return outputOf(u"secret-tool"_s, {u"search"_s, u"--all"_s, u"application"_s, u"wheelhouse"_s});
    }

    bool startService()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"HOME"_s, m_home.path());
        environment.insert(u"XDG_RUNTIME_DIR"_s, m_home.path());
        m_service.setProcessEnvironment(environment);
        m_service.start(u"gnome-keyring-daemon"_s,
                        {u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s});
        m_service.write("password");
        m_service.closeWriteChannel();
        return waitUntil([] {
            return outputOf(u"dbus-send"_s,
                            {u"--print-reply"_s, u"--dest=org.freedesktop.secrets"_s,
                             u"/org/freedesktop/secrets"_s, u"org.freedesktop.Secret.Service.ReadAlias"_s,
                             u"string:default"_s})
                .contains("login");
        });
    }

    static void stop(QProcess &process)
    {
        process.kill();
        process.waitForFinished();
    }

private slots:
    void initTestCase()
    {
        for (const QString &program :
             {u"dbus-daemon"_s, u"dbus-send"_s, u"gnome-keyring-daemon"_s, u"secret-tool"_s}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP(qPrintable(program + " is not installed."_L1));
        }
        const QByteArray address = "unix:path=" + QFile::encodeName(m_home.path(u"bus"_s));
        const QString settings = m_home.write(u"bus.conf"_s, "<busconfig><listen>" + address + R"(</listen>
            <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
            </busconfig>)");
        m_bus.start(u"dbus-daemon"_s, {u"--nofork"_s, u"--print-address"_s, "--config-file="_L1 + settings});
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
    }

    void cleanup() { stop(m_service); }

    void cleanupTestCase()
    {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        stop(m_bus);
    }

    void staysInTheFileWithoutAService()
    {
        ConfigRig rig;
        VERIFY_OK(rig.set(m_keyPath, m_secret));
        rig.restart();
        QVERIFY(isInFile(rig));
        QCOMPARE(keyOf(rig), m_secret);
    }

    void movesToTheKeyringAndComesBack()
    {
        QVERIFY(startService());
        ConfigRig rig;
        VERIFY_OK(rig.set(m_keyPath, m_secret));
        QCOMPARE(keyOf(rig), m_secret);
        QVERIFY(waitUntil([&] { return !isInFile(rig); }));
        QVERIFY(keyringContents().contains(m_secret.toUtf8()));
        rig.restart();
        QVERIFY(waitUntil([&] { return keyOf(rig) == m_secret; }));

        stop(m_service);
        rig.restart();
        VERIFY_OK(rig.config->usable());
        VERIFY_CONTAINS(rig.complaints(), u"locked or out of reach"_s);
    }

    void aSlowKeyringDoesNotHoldUpTheStart()
    {
        QVERIFY(startService());
        ConfigRig rig;
        VERIFY_OK(rig.set(m_keyPath, m_secret));
        QVERIFY(waitUntil([&] { return !isInFile(rig); }));

        const auto service = static_cast<pid_t>(m_service.processId());
        QVERIFY(service > 0 && ::kill(service, SIGSTOP) == 0);
        rig.restart();
        QCOMPARE(keyOf(rig), QString());
        QCOMPARE(::kill(service, SIGCONT), 0);
        QVERIFY(waitUntil([&] { return keyOf(rig) == m_secret; }));
        QCOMPARE(rig.complaints(), QString());
    }

    void anUnusedSecretIsCleared()
    {
        QVERIFY(startService());
        const Scratch state;
        SecretStore store(state.path(u"secrets.json"_s));
        VERIFY_OK(store.add({{u"id"_s, u"sk-unused"_s}}));
        QVERIFY(waitUntil([&] { return !state.read(u"secrets.json"_s).contains("sk-"); }));
        store.removeIf([](const QString &) { return true; });
        QVERIFY(waitUntil([] { return !keyringContents().contains("sk-unused"); }));
    }
};

const Registered<KeyringTest> keyringTest;

} // namespace wheelhouse::testing

#include "KeyringTest.moc"
