#include "core/extensions/plugins/GrantedSecrets.h"
#include "core/extensions/plugins/Npm.h"
#include "core/extensions/plugins/PluginNames.h"
#include "core/extensions/plugins/SchemaForm.h"
#include "core/policy/Policy.h"
#include "core/policy/ToolRules.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class PluginLogicTest : public QObject
{
    Q_OBJECT

    static QMap<QString, QString> namesByTool(const QList<PluginEntry> &entries)
    {
        QMap<QString, QString> names;
        for (const PluginEntry &entry : entries) {
            for (const NamedTool &tool : entry.tools)
                names.insert(entry.key() + tool.own.name, tool.name);
        }
        return names;
    }

private slots:
    void grantedSecretsAreToldFromPlainValues()
    {
        QVERIFY(secretsInGrant(u"DATABASE_URL"_s, u"postgres://db/shop"_s).contains("postgres://db/shop"_L1));
        QVERIFY(secretsInGrant(u"STORE"_s, u"redis://:p%40ss@db"_s).contains("p@ss"_L1));
        QVERIFY(secretsInGrant(u"STORE"_s, u"Server=db;Password=open-up;"_s).contains("open-up"_L1));
        QVERIFY(!secretsInGrant(u"GITHUB_PAT"_s, u"plain words"_s).isEmpty());
        QVERIFY(!secretsInGrant(u"HOOK"_s, u"https://chat.example/k3Jd9sLq02mZx8Vb41Tn"_s).isEmpty());
        for (const char *plain :
             {"eu-central-1", "http://localhost:8080/api", "/srv/notes/2024", "production"})
            QCOMPARE(secretsInGrant(u"PLACE"_s, QString::fromUtf8(plain)), QStringList());
        QCOMPARE(secretsInGrant(u"GOOGLE_APPLICATION_CREDENTIALS"_s, u"/etc/app/key.json"_s), QStringList());
    }

    void namesAreAcceptedDistinctAndKeptFromNewcomers()
    {
        const QStringList words{u"exec"_s, u"Read"_s, u"web_search"_s, u"a.b"_s,  u"a_b"_s,         u"A_B"_s,
                                u"天气"_s, u"9"_s,    u"a"_s,          u"a__a"_s, QString(70, u'x')};
        const QRegularExpression accepted(u"^[a-z][a-z0-9_-]{0,63}$"_s);
        QRandomGenerator random(5);
        const auto word = [&] { return words[random.bounded(words.size())]; };
        for (int round = 0; round < 60; ++round) {
            QList<FoundPlugin> found;
            PluginRecords records;
            QMap<QString, QString> before;
            for (int count = 1; count <= 6; ++count) {
                FoundPlugin plugin;
                plugin.plugin = {
                    .id = word(), .format = PluginFormat(random.bounded(3)), .path = QString::number(count)};
                plugin.plugin.tools = QList<PluginTool>{{word()}, {word() + u'2'}};
                found.prepend(plugin);
                records.insert(plugin.key(), {.firstEnabledAtMs = count});

                const QMap<QString, QString> names = namesByTool(pluginEntries(found, records, {}, {}));
                QCOMPARE(QSet(names.begin(), names.end()).size(), 2 * count);
                for (const auto &[tool, name] : names.asKeyValueRange()) {
                    QVERIFY2(accepted.match(name).hasMatch() && !isReservedToolName(name), qPrintable(name));
                    QCOMPARE(before.value(tool, name), name);
                }
                before = names;
            }
        }
    }

    void anOptionalToolWaitsToBeNamed()
    {
        const auto offers = [](PermissionSettings settings) {
            settings.plugins = {
                .tools = {u"extra"_s}, .optional = {u"extra"_s}, .standIns = {{u"kit"_s, {u"extra"_s}}}};
            return Policy(settings, {}, {u"/c"_s, u"/s"_s}).offers(u"extra"_s);
        };
        QVERIFY(!offers({}));
        QVERIFY(!offers({.tools = {{u"*"_s, Decision::Allow, u"s"_s}}}));
        QVERIFY(offers({.tools = {{u"extra"_s, Decision::Ask, u"s"_s}}}));
        QVERIFY(offers({.profile = u"full"_s}));
        QVERIFY(offers({.alsoAllowed = {u"kit"_s}}));
        QVERIFY(offers({.filters = {{u"tools"_s, QStringList{u"group:plugins"_s}}}}));
    }

    void schemasAreChecked_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        const auto row = [](const char *schema, const char *good, const char *bad) {
            QTest::newRow(schema) << QByteArray(schema) << QByteArray(good) << QByteArray(bad);
        };
        row(R"({"type": "integer"})", "2.0", "2.5");
        row(R"({"type": ["string", "null"]})", "null", "1");
        row(R"({"enum": ["a", 1]})", "1", R"("1")");
        row(R"({"anyOf": [{"const": "a"}, {"const": "b"}]})", R"("b")", R"("c")");
        row(R"({"allOf": [{"minimum": 1}, {"exclusiveMaximum": 3}]})", "1", "3");
        row(R"({"maxLength": 1})", "\"😀\"", R"("ab")");
        row("{\"pattern\": \"^\\\\p{Lu}\"}", "\"Éa\"", R"("a")");
        row(R"({"minItems": 1, "items": {"type": "number"}})", "[1]", "[1, true]");
        row(R"({"prefixItems": [{}], "items": false})", "[1]", "[1, 2]");
        row(R"({"properties": {"a": {}}, "additionalProperties": false})", R"({"a": 1})", R"({"b": 1})");
        row("{\"$ref\": \"#\"}", R"({"v": {"v": 1}})", R"({"v": {}})");
    }

    void schemasAreChecked()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        const JsonSchema checker(R"({"required": ["v"], "properties": {"v": )" + schema + "}}");
        QCOMPARE(faultsText(checker.faultsOf(json(R"({"v": )" + good + '}'))), QString());
        QCOMPARE(checker.faultsOf(json(R"({"v": )" + bad + '}')).size(), 1);
    }

    void aSchemaThatLoopsEnds()
    {
        QVERIFY(JsonSchema("{\"allOf\": [{\"$ref\": \"#\"}, {\"$ref\": \"#\"}]}")
                    .faultsOf(QJsonObject())
                    .isEmpty());
    }

    void aFormKeepsTheAuthorsOrder()
    {
        const QJsonValue form =
            formOfSchema("{\"required\": [\"z\"], \"properties\": {"
                         "\"z\": {\"type\": \"string\", \"title\": \"Zed\", \"default\": \"d\"}, \"key\": "
                         "{\"type\": \"string\"},"
                         "\"mode\": {\"anyOf\": [{\"type\": \"string\", \"const\": \"b\"}, {\"type\": "
                         "\"string\", \"const\": \"a\"}]},"
                         "\"n\": {\"type\": [\"null\", \"number\"], \"minimum\": 0.5}, \"tags\": {\"type\": "
                         "\"array\", \"items\": {\"type\": \"boolean\"}},"
                         "\"deep\": {\"properties\": {\"pin\": {\"type\": \"string\"}}}}}",
                         {u"key"_s, u"deep.pin"_s});
        QStringList fields;
        for (const QJsonValue field : form[u"fields"].toArray())
            fields += field[u"label"].toString() + u':' + field[u"type"].toString();
        QCOMPARE(fields.join(u' '), u"Zed:string key:secret mode:enum n:number tags:list deep:object"_s);
        QCOMPARE(form[u"fields"][0][u"required"], true);
        QCOMPARE(toStringList(form[u"fields"][2][u"choices"]).join(u' '), u"b a"_s);
        QCOMPARE(form[u"fields"][5][u"fields"][0][u"type"], u"secret"_s);
    }

    void onlyARegistryPackageGoesToNpm()
    {
        for (const char *spec : {"left-pad", "@a/b", "@a/b@1.2.3", "a@^1", "a@latest"})
            QVERIFY2(isNpmSpec(QString::fromUtf8(spec)), spec);
        for (const char *other :
             {"", "-g", "a/b", "./a", "a@.", "a@file:b", "github:a/b", "https://a/b.tgz", "a\n"})
            QVERIFY2(!isNpmSpec(QString::fromUtf8(other)), other);
    }
};

const Registered<PluginLogicTest> pluginLogicTest;

} // namespace wheelhouse::testing

#include "PluginLogicTest.moc"
