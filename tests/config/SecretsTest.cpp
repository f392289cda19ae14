#include "core/base/Json.h"
#include "core/config/ConfigView.h"
#include "core/config/RawText.h"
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

    void aMaskInAListKeepsItsOwnSecret_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("items");
        QTest::addColumn<QByteArray>("after");
        const QByteArray named = "{id: 'a', token: 'A'}, {id: 'b', token: 'B'}";
        const QByteArray refused;
        QTest::newRow("removed and edited")
            << named << "{id: 'b', token: M, n: 1}"_ba << "{id: 'b', token: 'B', n: 1}"_ba;
        QTest::newRow("renamed") << named << "{id: 'c', token: M}, {id: 'b', token: M}"_ba
                                 << "{id: 'c', token: 'A'}, {id: 'b', token: 'B'}"_ba;
        QTest::newRow("added in front")
            << named << "7, {id: 'a', token: M}, {id: 'b', token: M}"_ba << QByteArray("7, " + named);
        QTest::newRow("removed and renamed") << named << "{id: 'c', token: M}"_ba << refused;
        QTest::newRow("swapped") << named << "{id: 'b', token: M}, {id: 'a', token: M}"_ba << refused;
        QTest::newRow("lookalikes") << "{token: 'A'}, {token: 'B'}"_ba << "{token: M}"_ba << refused;
    }

    void aMaskInAListKeepsItsOwnSecret()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, items);
        QFETCH(QByteArray, after);
        ConfigRig rig("{x: [" + before + "]}");
        const QByteArray list = '[' + items.replace('M', "'__OPENCLAW_REDACTED__'") + ']';
        QCOMPARE(rig.set(u"x"_s, json5(list.constData())).has_value(), !after.isEmpty());
        QCOMPARE(rig.text(), "{x: [" + (after.isEmpty() ? before : after) + "]}");
    }

    void aSecretInAnAddressIsMasked()
    {
        qputenv("CONFIG_TEST_ADDRESS", "http://me:s3-variable@localhost");
        const QByteArray text = R"({models: {providers: {
            a: {baseUrl: "http://me:s3-p@ss@localhost:1/v1"}, b: {baseUrl: "http://localhost/?v=1&key=s3-query"},
            c: {baseUrl: "${CONFIG_TEST_ADDRESS}"}, d: {baseUrl: "http://localhost:1/@me?v=1"}}}})";
        ConfigRig rig(text);
        const ConfigDocument &document = rig.config->current().document;
        const RawText raw(document, 0);
        const QJsonValue form = formValue(document.root());
        for (const QByteArray &shown :
             {toJsonText(form), toJsonText(shownValueAt(document.root(), {u"models"_s})), raw.masked()}) {
            QVERIFY2(!shown.contains("s3-") && shown.contains("localhost:1/@me?v=1"), shown.constData());
        }
        QCOMPARE(rig.settings().secrets, QStringList({u"s3-p@ss"_s, u"s3-query"_s, u"s3-variable"_s}));
        QCOMPARE(raw.unmasked(raw.masked()).value().document.files.front().text, text);
        VERIFY_OK(rig.set(u"models"_s, form["models"_L1]));
        QCOMPARE(rig.text(), text);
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
