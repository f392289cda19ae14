#include "core/config/ConfigEditor.h"
#include "core/config/ConfigView.h"
#include "tests/config/ConfigRig.h"

namespace wheelhouse::testing {

class EditTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyTheValue_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const char *path, const char *value,
                            const QByteArray &after) {
            QTest::newRow(name) << before << QString::fromUtf8(path)
                                << (value ? json5(value) : QJsonValue::Undefined) << after;
        };
        row("new file", {}, "ui.theme", "'dark'", "{\n  \"ui\": {\n    \"theme\": \"dark\"\n  }\n}\n");
        row("only a comment", "// mine", "$schema", "'s'", "// mine\n{\n  \"$schema\": \"s\"\n}\n");
        row("quotes", "{ui: {theme: /* a */ 'light' /* b */}}", "ui.theme", "'dark'",
            "{ui: {theme: /* a */ 'dark' /* b */}}");
        row("BOM, CRLF and tabs", "\xEF\xBB\xBF{\r\n\tui: {}, // Giao diện\r\n}", "gateway.port", "1",
            "\xEF\xBB\xBF{\r\n\tui: {}, // Giao diện\r\n\tgateway: {\r\n\t\tport: 1,\r\n\t},\r\n}");
        row("comma before a comment", "{\n  \"a\": 1 // one\n}", "b", "2",
            "{\n  \"a\": 1, // one\n  \"b\": 2\n}");
        row("one line", "{ a: 1 }", "b.c", "[2]", "{ a: 1, b: { c: [2] } }");
        row("removal keeps JSON strict", "{\n  \"a\": 1,\n  \"b\": 2\n}", "b", nullptr, "{\n  \"a\": 1\n}");
        row("removal keeps comments", "{\n  // a\n  a: 1, // b\n  c: 2,\n}", "a", nullptr,
            "{\n  // a\n  // b\n  c: 2,\n}");
        row("removal of a repeated key", "{a: 1, b: 2, a: 3}", "a", nullptr, "{b: 2}");
        row("removal of nothing", "{a: 1}", "b.c", nullptr, "{a: 1}");
        row("removal of one item", "{a: [1, 1, 1]}", "a.0", nullptr, "{a: [1, 1]}");
        row("item in the middle", "{a: [\n  1, // one\n  3, // three\n]}", "a", "[1, 2, 3]",
            "{a: [\n  1, // one\n  2,\n  3, // three\n]}");
        row("one item removed and one edited", "{a: [\n  1,\n  2, // two\n  3, // three\n]}", "a", "[2, 4]",
            "{a: [\n  2, // two\n  4, // three\n]}");
        row("object within a line", "{\n  a: 1, b: 2,\n}", "b", "{c: 3}", "{\n  a: 1, b: { c: 3 },\n}");
        row("mode within a line", "{\n  tools: { exec: { mode: 'ask' } },\n}", "tools.exec.ask", "'always'",
            "{\n  tools: { exec: { security: 'allowlist', ask: 'always' } },\n}");
        row("whole object", "{a: {b: 1, /* c */ c: 0x2, d: 3}}", "a", "{b: 5, c: 2, e: 4}",
            "{a: {b: 5, /* c */ c: 0x2, e: 4}}");
        row("same value behind a variable", "{a: {b: '${CONFIG_TEST_B}', c: 1}}", "a", "{b: 'bee', c: 2}",
            "{a: {b: '${CONFIG_TEST_B}', c: 2}}");
        row("their key", "{tools: {deny: ['a']}}", "tools.denied", "['a', 'b']",
            "{tools: {deny: ['a', 'b']}}");
        row("agent in a list", "{agents: {list: [{id: 'a'}]}}", "agents.entries.a.name", "'A'",
            "{agents: {list: [{id: 'a', name: 'A'}]}}");
        row("new agent in a list", "{agents: {list: [{id: 'a'}]}}", "agents.entries.b", "{name: 'B'}",
            "{agents: {list: [{id: 'a'}, { id: \"b\", name: \"B\" }]}}");
        row("agent out of a list", "{agents: {list: [{id: 'a'}, {id: 'b'}]}}", "agents.entries.a", nullptr,
            "{agents: {list: [{id: 'b'}]}}");
        row("agent by index", "{agents: {}}", "agents.list[0].id", "'a'",
            "{agents: { list: [{ id: \"a\" }] }}");
        row("agent by index in a map", "{agents: {entries: {a: {name: 'x'}}}}", "agents.list[0].name", "'y'",
            "{agents: {entries: {a: {name: 'y'}}}}");
        row("agent out of a map by index", "{agents: {entries: {a: {}, b: {}}}}", "agents.list[0]", nullptr,
            "{agents: {entries: {b: {}}}}");
        row("agent with a number for an id", "{agents: {list: [{id: 'a'}]}}", "agents.entries.0", "{}",
            "{agents: {list: [{id: 'a'}, { id: \"0\" }]}}");
        row("wrapped model", "{agents: {defaults: {model: {primary: 'a/b', fallbacks: []}}}}",
            "agents.defaults.model", "'c/d'",
            "{agents: {defaults: {model: {primary: 'c/d', fallbacks: []}}}}");
        row("plain model", "{agents: {defaults: {model: 'a/b'}}}", "agents.defaults.model.primary", "'c/d'",
            "{agents: {defaults: {model: 'c/d'}}}");
        row("wrapper without a model", "{agents: {defaults: {model: {fallbacks: []}}}}",
            "agents.defaults.model.primary", "'c/d'",
            "{agents: {defaults: {model: {fallbacks: [], primary: \"c/d\"}}}}");
        row("exec mode", "{tools: {exec: {mode: 'deny'}}}", "tools.exec.security", "'full'",
            "{tools: {exec: {security: 'full', ask: 'off'}}}");
        row("text stays text", "{a: 'x'}", "a", "\"it's \\\\\\\" \\n\"", "{a: 'it\\'s \\\\\" \\n'}");
    }

    void changesOnlyTheValue()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, path);
        QFETCH(QJsonValue, value);
        QFETCH(QByteArray, after);
        qputenv("CONFIG_TEST_B", "bee");
        ConfigRig rig(before);
        VERIFY_OK(rig.set(path, value));
        QCOMPARE(rig.text(), after);
    }

    void editsTheFileWhereTheValueStands()
    {
        const QByteArray main = "{$include: 'a', tools: {$include: 'b', deny: ['x']}, ui: {theme: 'dark'}}";
        ConfigRig rig(
            main, {{u"a"_s, "{gateway: {port: 1}, ui: {theme: 'light'}}"}, {u"b"_s, "{deny: ['y', 'z']}"}});
        VERIFY_OK(rig.set(u"gateway.port"_s, 2));
        VERIFY_OK(rig.set(u"tools.denied"_s, json5("['z', 'x']")));
        QCOMPARE(rig.text(), main);
        QCOMPARE(rig.text(u"b"_s), "{deny: ['z']}");

        VERIFY_OK(rig.unset(u"ui.theme"_s));
        QCOMPARE(rig.text(u"a"_s), "{gateway: {port: 2}, ui: {}}");
        QCOMPARE(rig.settings().theme, u"system"_s);
    }

    void savingAnUntouchedFormChangesNothing()
    {
        qputenv("CONFIG_TEST_B", "bee");
        const QByteArray text =
            "{ // mine\n"
            "models: {providers: {a: {apiKey: 'sk-literal', headers: {X: '${CONFIG_TEST_B}'}, "
            "timeoutSeconds: '20'}}},"
            "channels: {chat: {botToken: 'hidden'}}, notes: ['$${KEPT}', null], Tools: {Bash: {ask: "
            "'ALWAYS'}},"
            "agents: {list: [{id: 'Main', model: {primary: 'a/b', fallbacks: ['c/d']}, tools: {allow: '*'}},"
            "{id: 'b', model: {fallbacks: []}}]}}";
        ConfigRig rig(text);
        VERIFY_OK(rig.config->apply({{{}, formValue(rig.config->current().document.root())}}));
        QCOMPARE(rig.text(), text);
    }

    void makesAllEditsOrNone()
    {
        ConfigRig rig("{a: 1, b: [1]}");
        VERIFY_REFUSED(
            rig.config->apply({{{u"ui"_s, u"theme"_s}, u"dark"_s}, {{u"gateway"_s, u"port"_s}, -1}}),
            u"whole number"_s);
        VERIFY_REFUSED(rig.set(u"tools.exec.securty"_s, u"deny"_s), u"Did you mean \"security\"?"_s);
        VERIFY_REFUSED(rig.set(u"tools.exec.security"_s, u"none"_s), u"Write one of"_s);
        VERIFY_REFUSED(rig.set(u"a.b"_s, 1), u"plain value"_s);
        VERIFY_REFUSED(rig.set(u"b.5"_s, 1), u"from 0 to 1"_s);
        VERIFY_REFUSED(rig.unset({}), u"Name a setting"_s);
        QCOMPARE(rig.text(), "{a: 1, b: [1]}");
    }

    void mendsMistakesOneAtATime()
    {
        ConfigRig rig("{gateway: {port: -1}, ui: {theme: 'x'}}");
        VERIFY_OK(rig.set(u"gateway.port"_s, 1));
        QVERIFY(!rig.config->usable());
        VERIFY_OK(rig.unset(u"ui.theme"_s));
        VERIFY_OK(rig.config->usable());
    }

    void leavesAFileThatDoesNotParse()
    {
        ConfigRig rig("{ui: ");
        VERIFY_REFUSED(rig.set(u"ui.theme"_s, u"dark"_s), u":1:6: "_s);
        QCOMPARE(rig.text(), "{ui: ");
    }

    void neverOverwritesAnOutsideEdit()
    {
        ConfigRig rig("{}");
        const QString hash = rig.config->current().document.hash();
        rig.write("{a: 1}");
        VERIFY_REFUSED(rig.config->apply({{{u"b"_s}, 2}}, hash), u"has changed"_s);
        rig.write("{a: 3}");
        VERIFY_OK(rig.set(u"b"_s, 2));
        QCOMPARE(rig.text(), "{a: 3, b: 2}");
    }

    void aFileIncludedTwiceTakesOneValue()
    {
        ConfigRig rig("{a: {b: {$include: 'x'}, c: {$include: 'x'}}}", {{u"x"_s, "{n: 0}"}});
        VERIFY_REFUSED(rig.set(u"a"_s, json5("{b: {n: 1}, c: {n: 2}}")), u"included in two places"_s);
        QCOMPARE(rig.text(u"x"_s), "{n: 0}");
    }

    void aSaveThatFailsHalfwayIsTakenBack()
    {
        ConfigRig rig("{$include: 'a', n: 0}", {{u"a"_s, "{m: 0}"}});
        const Result<ConfigDraft> draft =
            editConfig(rig.config->current().document, {{{u"m"_s}, 1}, {{u"n"_s}, 1}});
        VERIFY_OK(draft);
        rig.write("{$include: 'a', n: 5}");
        VERIFY_REFUSED(rig.config->save(*draft), u"has changed"_s);
        QCOMPARE(rig.text(), "{$include: 'a', n: 5}");
        QCOMPARE(rig.text(u"a"_s), "{m: 0}");
    }

    void keepsASymlink()
    {
        ConfigRig rig({}, {{u"real"_s, "{a: 1}"}});
        QVERIFY(QFile::link(rig.path(u"real"_s), rig.path()));
        VERIFY_OK(rig.set(u"a"_s, 2));
        QVERIFY(QFileInfo(rig.path()).isSymLink());
        QCOMPARE(rig.text(u"real"_s), "{a: 2}");
    }
};

const Registered<EditTest> editTest;

} // namespace wheelhouse::testing

#include "EditTest.moc"
