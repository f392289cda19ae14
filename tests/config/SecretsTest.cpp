#include "tests/config/ConfigRig.h"

namespace wheelhouse::testing {

class SecretsTest : public QObject
{
    Q_OBJECT

    const QString m_keyPath = u"models.providers.a.apiKey"_s;

    static QString keyOf(const ConfigRig &rig, const QString &provider = u"a"_s)
    {
        return rig.settings().providers.value(provider).apiKey;
    }

    static bool isPrivate(const QString &path)
    {
        return QFile::exists(path)
               && !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    }

private slots:
    void aSecretGoesToTheStore()
    {
        ConfigRig rig;
        VERIFY_OK(rig.set(
            u"models.providers.a"_s,
            json5("{apiKey: 'sk-one', headers: {Authorization: 'Bearer sk-two', Accept: 'text/plain'}}")));
        QVERIFY(!rig.text().contains("sk-"));
        QVERIFY(isPrivate(rig.scratch.path(u"state/secrets.json"_s)));
        rig.restart();
        QCOMPARE(keyOf(rig), u"sk-one"_s);
        QCOMPARE(rig.settings().providers.value(u"a"_s).headers.value(u"Accept"_s), u"text/plain"_s);
        QCOMPARE(rig.settings().secrets, QStringList({u"sk-one"_s, u"Bearer sk-two"_s, u"sk-two"_s}));

        VERIFY_OK(rig.set(m_keyPath, u"sk-three"_s));
        QCOMPARE(keyOf(rig), u"sk-three"_s);
    }

    void theMaskKeepsWhatIsThere()
    {
        ConfigRig rig;
        VERIFY_OK(rig.set(m_keyPath, u"sk-one"_s));
        VERIFY_OK(
            rig.set(u"models.providers.a"_s, QJsonObject{{u"apiKey"_s, secretMask}, {u"baseUrl"_s, u"b"_s}}));
        QCOMPARE(keyOf(rig), u"sk-one"_s);
        VERIFY_REFUSED(rig.set(u"models.providers.b.apiKey"_s, secretMask), u"no saved secret"_s);
    }

    void followsReferences()
    {
        qputenv("CONFIG_TEST_KEY", "sk-env");
        ConfigRig rig(
            R"({gateway: {auth: {token: "${CONFIG_TEST_NONE}"}}, channels: {chat: {botToken: "bot"}}, models: {providers: {
            b: {apiKey: {source: "env", provider: "default", id: "CONFIG_TEST_KEY"}},
            c: {apiKey: {source: "file", id: "key.txt"}},
            d: {apiKey: {source: "store", id: "gone"}}}}})",
            {{u"key.txt"_s, "sk-file\n"}});
        VERIFY_OK(rig.set(m_keyPath, u"${CONFIG_TEST_KEY}"_s));
        QVERIFY(rig.text().contains("${CONFIG_TEST_KEY}"));
        QCOMPARE(keyOf(rig), u"sk-env"_s);
        QCOMPARE(keyOf(rig, u"b"_s), u"sk-env"_s);
        QCOMPARE(rig.settings().secrets, QStringList({u"bot"_s, u"sk-env"_s, u"sk-file"_s}));
        QCOMPARE(rig.settings().gateway.token, QString());
        VERIFY_CONTAINS(rig.complaints(), u"CONFIG_TEST_NONE is not set"_s);
        VERIFY_CONTAINS(rig.complaints(), u"d.apiKey: The secret store does not hold"_s);
    }

    void aDamagedStoreIsNotOverwritten()
    {
        ConfigRig rig("{}");
        rig.scratch.write(u"state/secrets.json"_s, "{\"a\": \"sk-");
        VERIFY_REFUSED(rig.set(m_keyPath, u"sk-one"_s), u"is damaged"_s);
        QCOMPARE(rig.scratch.read(u"state/secrets.json"_s), "{\"a\": \"sk-");
        QCOMPARE(rig.text(), "{}");
    }

    void aReplacedSecretLeavesWithTheHistory()
    {
        ConfigRig rig;
        VERIFY_OK(rig.set(m_keyPath, u"sk-old"_s));
        VERIFY_OK(rig.set(m_keyPath, u"sk-new"_s));
        for (int port = 1; port <= ConfigHistory::mostVersions + 1; ++port) {
            QCOMPARE(rig.scratch.read(u"state/secrets.json"_s).contains("sk-old"),
                     port <= ConfigHistory::mostVersions);
            VERIFY_OK(rig.set(u"gateway.port"_s, port));
        }
        const QList<ConfigHistory::Version> versions = rig.config->history().versions();
        QCOMPARE(versions.size(), ConfigHistory::mostVersions);
        QVERIFY(isPrivate(rig.scratch.path(u"state/config-history/%1.json"_s.arg(versions.first().id))));
        rig.restart();
        QCOMPARE(keyOf(rig), u"sk-new"_s);
    }
};

const Registered<SecretsTest> secretsTest;

} // namespace wheelhouse::testing

#include "SecretsTest.moc"
