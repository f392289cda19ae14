#include "tests/config/ConfigRig.h"

namespace wheelhouse::testing {

class MistakesTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("advice");
    }

    static void row(const QByteArray &text, const char *advice)
    {
        QTest::newRow(text.constData()) << text << QString::fromUtf8(advice);
    }

private slots:
    void aMistakeInPermissionsIsADoubt_data()
    {
        addColumns();
        row("{tools: {denyed: ['exec']}}", "Did you mean \"denied\"?");
        row("{tools: {exec: {securty: 'deny'}}}", "Did you mean \"security\"?");
        row("{tools: {exce: {security: 'deny'}}}", "Did you mean \"exec\"?");
        row("{tools: {browser: {enabeld: false}}}", "Unknown key");
        row("{tools: {exec: {security: 'dney'}}}", "Did you mean \"deny\"?");
        row("{tools: {exec: {enabled: 'no'}}}", "Write true or false.");
        row("{tools: {exec: false}}", "Write an object");
        row("{tools: {deny: [['exec']]}}", "Write text");
        row("{tools: {deny: ['${CONFIG_TEST_NONE}']}}", "is not set");
        row("{tools: {deny: ['a'], denied: ['b']}}", "are the same setting");
        row("{tools: {deny: ['a']}, tools: {}}", "set twice");
        row("{tools: {exec: {rateLimit: {perMinutes: 1}}}}", "Add the key \"requests\"");
        row("{permissions: {commands: {'rm *': 'block'}}}", "Write one of: allow, ask, deny.");
        row("{permisions: {}}", "Did you mean \"permissions\"?");
        row("{agents: {lsit: []}}", "Did you mean \"list\"?");
        row("{agents: {list: [{id: 'a', tool: {}}]}}", "Did you mean \"tools\"?");
        row("{agents: {list: [{id: 'a', deny: ['exec']}]}}", "Did you mean \"tools.deny\"?");
        row("{agents: {main: {tools: {deny: ['exec']}}}}", "Unknown key \"main\"");
        row("{'tools.exec.security': 'deny'}", "Write nested objects");
        row("{$inclde: 'rules.json5'}", "Did you mean \"$include\"?");
        row("{tools: {sandbox: {tools: {deny: ['exec']}}}}", "cannot enforce");
        row("{agents: {defaults: {sandbx: {mode: 'all'}}}}", "Did you mean \"sandbox\"?");
        row("{sandbox: {mode: 'al'}}", "Did you mean \"all\"?");
        row("{sandbox: {workspaceAcess: 'ro'}}", "Did you mean \"workspaceAccess\"?");
        row("{tools: {elevated: {enable: false}}}", "Did you mean \"enabled\"?");
    }

    void aMistakeInPermissionsIsADoubt()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, advice);
        const ConfigRig rig(text);
        VERIFY_OK(rig.config->usable());
        VERIFY_CONTAINS(rig.permissions().doubts.join(u'\n'), advice);
    }

    void aDoubtConcernsOnlyItsAgent()
    {
        const ConfigRig rig("{tools: {exec: {security: 'full'}}, agents: {entries: {a: {}, b: {tools: {exec: "
                            "{security: 'dney'}}}}}}");
        QCOMPARE(rig.permissions(0).doubts, QStringList());
        QCOMPARE(rig.permissions(1).doubts.size(), 1);
        QCOMPARE(rig.permissions(1).security, ExecSecurity::Allowlist);
    }

    void otherUnknownKeysOnlyWarn()
    {
        const ConfigRig rig(
            "{$schema: 'x',\n gateway: {prot: 1}, notes: 2, agents: {defaults: {sandbox: {mode: 'off'}}}}");
        QCOMPARE(rig.config->problem(), QString());
        QCOMPARE(rig.permissions().doubts, QStringList());
        QCOMPARE(rig.complaints().count(u'\n'), 1);
        VERIFY_CONTAINS(rig.complaints(),
                        uR"(:2:12: gateway.prot: Unknown key "prot". Did you mean "port"?)"_s);
    }

    void anErrorHoldsTheConfigBack_data()
    {
        addColumns();
        row("{gateway: {port: 70000}}", ":1:18: gateway.port: Write a whole number from 0 to 65535.");
        row("{gateway: {port: NaN}}", "Write a whole number");
        row("{ui: {theme: 'drak'}}", "Did you mean \"dark\"?");
        row("{agents: {list: [{name: 'x'}]}}", "Add an \"id\"");
        row("{agents: {entries: {'../x': {}}}}", "An id has up to 64");
        row("{agents: {defaults: {model: {primary: 1}}}}", "Write text");
        row("{models: {providers: {a: {models: [{name: 'x'}]}}}}", "Add the key \"id\"");
        row("{$include: 'none.json5'}", "none.json5 does not exist");
        row("{$include: 'wheelhouse.json'}", "includes itself");
        row("{$include: '../other.json5'}", "outside the config's folder");
        row("{$include: 1}", "takes a file's path");
        row("{$include: 'broken.json5'}", "broken.json5:2:1: ");
        row("{$include: 'list.json5', ui: {}}", "only if the file holds an object");
        row("{$include: 'deep0'}", "nested at most 10 deep");
        row("{$include: 'wide0'}", "at most 256 includes");
    }

    void anErrorHoldsTheConfigBack()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, advice);
        FileTexts others{{u"broken.json5"_s, "{\n?}"}, {u"list.json5"_s, "[]"}, {u"wide9"_s, "{}"}};
        for (int level = 0; level < 12; ++level)
            others.insert(u"deep%1"_s.arg(level), u"{$include: 'deep%1'}"_s.arg(level + 1).toUtf8());
        for (int level = 0; level < 9; ++level)
            others.insert(u"wide%1"_s.arg(level),
                          u"{$include: ['wide%1', 'wide%1', 'wide%1']}"_s.arg(level + 1).toUtf8());
        const ConfigRig rig(text, others);
        VERIFY_REFUSED(rig.config->usable(), advice);
        QCOMPARE(rig.agent().id, u"main"_s);
    }
};

const Registered<MistakesTest> mistakesTest;

} // namespace wheelhouse::testing

#include "MistakesTest.moc"
