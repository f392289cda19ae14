#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

class WorkovaTurnTest : public QObject
{
    Q_OBJECT

    static void enable(Rig &rig, const QByteArray &members)
    {
        rig.files.write(u"work/.agents/plugins/first-tool/plugin.manifest.json"_s,
                        R"({"id": "first-tool", "name": "第一个工具", "version": "1.0.0", "kind": "tool", )"
                            + members + '}');
        rig.connectLink();
        rig.must(u"plugins.enable"_s, json(R"({"id": "first-tool"})"));
    }

    static void scriptCall(Rig &rig, const QString &tool)
    {
        rig.model.callTool(tool, u"{}"_s);
        rig.model.reply(u"Done."_s);
    }

private slots:
    void aProcessRunsOnceItIsApproved()
    {
        Rig rig;
        enable(rig, R"("commands": [{"name": "list-files", "type": "process", "program": "bash",
            "args": ["-c", "touch made; ls -la"], "timeout_seconds": 60}])");
        scriptCall(rig, u"plugin_first-tool_list-files"_s);
        const QString run = rig.send(u"What is here?"_s);
        const QJsonValue approval = rig.waitForApproval();
        VERIFY_CONTAINS(QString::fromUtf8(toJsonText(approval)), u"touch made; ls -la");
        QVERIFY(!rig.files.has(u"work/made"_s));
        VERIFY_OK(rig.resolve(approval, u"allow-once"_s));
        rig.waitForEnd(run);
        VERIFY_CONTAINS(rig.lastToldToModel(), u" made\n");
    }

    void aTemplateShowsTheDefaultAndThenTheSetting()
    {
        Rig rig;
        rig.configure("permissions: {tools: {'plugin.first-tool.hello': 'allow'}},");
        enable(rig, R"("config_schema": {"type": "object", "required": ["welcome_text"], "properties": {
                "welcome_text": {"type": "string", "default": "早上好"},
                "api_key": {"type": "string", "secret": true, "widget": "password"}}},
            "commands": [{"name": "hello", "type": "template", "response_template": "{% raw %}{{config.welcome_text}}"}])");
        scriptCall(rig, u"plugin_first-tool_hello"_s);
        rig.turn(u"Greet me"_s);
        QCOMPARE(rig.lastToldToModel(), u"早上好");

        rig.must(u"plugins.configure"_s,
                 json(R"({"id": "first-tool", "edits": [{"path": ["welcome_text"], "value": "Hi"}]})"));
        scriptCall(rig, u"plugin_first-tool_hello"_s);
        rig.turn(u"Again"_s);
        QCOMPARE(rig.lastToldToModel(), u"Hi");
    }
};

const Registered<WorkovaTurnTest> workovaTurnTest;

} // namespace wheelhouse::testing

#include "WorkovaTurnTest.moc"
