#include "tests/tools/Workbench.h"

namespace wheelhouse::testing {

class ToolboxTest : public QObject
{
    Q_OBJECT

private slots:
    void specsAreSmallValidAndInOrder()
    {
        const Workbench bench;
        QStringList names;
        qsizetype bytes = 0;
        for (const ToolSpec &spec : bench.toolbox.specs()) {
            names += spec.name;
            const QJsonObject function{{u"name"_s, spec.name},
                                       {u"description"_s, spec.description},
                                       {u"parameters"_s, json(spec.parameters)}};
            bytes += toJsonText(QJsonObject{{u"type"_s, u"function"_s}, {u"function"_s, function}}).size();
        }
        QCOMPARE(names.join(u' '),
                 u"read_file write_file edit_file apply_patch list_dir search_files exec process"_s);
        QVERIFY2(bytes < 5'000, QByteArray::number(bytes).constData());
        const QByteArray write = bench.toolbox.specs()[1].parameters;
        QVERIFY(write.indexOf("\"path\"") < write.indexOf("\"content\""));
        QCOMPARE(json(bench.toolbox.specs()[2].parameters).value(u"required").toArray(),
                 (QJsonArray{u"path"_s, u"oldText"_s, u"newText"_s}));
    }

    void badArgumentsSayWhatWouldBeRight_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char *tool, const char *arguments, const char *advice) {
            QTest::addRow("%s %s", tool, arguments)
                << QString::fromUtf8(tool) << QString::fromUtf8(arguments) << QString::fromUtf8(advice);
        };
        row("reed", "{}", "The tools are read_file, ");
        row("read_file", "", "\"path\" is missing. Call it again, like this: {\"path\"");
        row("read_file", "{\"path\": \"a", "Invalid JSON");
        row("read_file", "[]", "JSON object");
        row("read_file", "{\"pth\": \"a\"}", "Did you mean \"path\"?");
        row("read_file", "{\"path\": \"a\", \"colour\": 1}", "The arguments are path, offset, limit.");
        row("read_file", "{\"path\": 3}", "must be a string, but it is 3");
        row("read_file", "{\"path\": \"a\\u0000b\"}", "without NUL");
        row("read_file", "{\"path\": \"a\", \"file\": \"b\"}", "twice");
        row("read_file", "{\"path\": \"a\", \"limit\": \"5\"}", "without quotes");
        row("read_file", "{\"path\": \"a\", \"limit\": 1.5}", "a whole number from 1");
        row("read_file", "{\"path\": \"a\", \"encoding\": \"rot13\"}", "utf-16");
        row("write_file", "{\"path\": \"a\", \"content\": \"\", \"mode\": \"add\"}",
            "one of overwrite, append");
        row("edit_file", "{\"path\": \"a\", \"oldText\": \"\", \"newText\": \"b\"}", "use write_file");
        row("edit_file", "{\"path\": \"a\", \"edits\": [3]}", "oldText");
        row("apply_patch", "{\"patch\": \"hello\"}", "unified diff");
        row("apply_patch", "{\"patch\": \"@@\\n+a\"}", "names no file");
        row("search_files", "{}", "glob");
        row("exec", "{\"command\": \" \"}", "not empty");
        row("exec", "{\"command\": \"rm \\ud800\"}", "valid Unicode");
        row("exec", "{\"command\": \"ls\", \"timeout\": -1}", "a number from");
        row("exec", "{\"command\": \"ls\", \"host\": \"node\"}", "No node");
        row("exec", "{\"command\": \"ls\", \"env\": {\"A;b\": \"c\"}}", "variable names");
        row("process", "{\"action\": \"poll\"}", "no background processes");
    }

    void badArgumentsSayWhatWouldBeRight()
    {
        QFETCH(const QString, tool);
        QFETCH(const QString, arguments);
        QFETCH(const QString, advice);
        const Workbench bench;
        const Result<PreparedCall> prepared = bench.toolbox.prepare(tool, arguments, bench.context);
        QVERIFY(!prepared);
        VERIFY_CONTAINS(prepared.error().message, advice);
    }

    void nullCountsAsAbsent()
    {
        Workbench bench;
        VERIFY_DONE(bench.call(u"list_dir"_s, R"({"path": null, "after": ""})"));
    }

    void effectsNameWhereALinkLeads()
    {
        Workbench bench;
        QVERIFY(QFile::link(bench.outside.path(), bench.workspace.path(u"link"_s)));
        const auto prepared =
            bench.prepare(u"write_file"_s, json(R"({"path": "link/new/a.txt", "content": "x"})"));
        VERIFY_OK(prepared);
        const TouchesPath expected{bench.outside.path(u"new/a.txt"_s), TouchesPath::Access::Write,
                                   bench.workspace.path(u"link/new/a.txt"_s)};
        QVERIFY(prepared->effects == QList<Effect>{expected});
        VERIFY_CONTAINS(prepared->preview().value_or(QString()), u"@@ -0,0 +1,1 @@\n+x\n"_s);
        QVERIFY(!bench.outside.has(u"new"_s));
    }

    void execStatesAllThatItWouldDo()
    {
        Workbench bench;
        const auto prepared = bench.prepare(
            u"exec"_s, json("{\"command\": \"echo $A\", \"env\": {\"A\": \"it's\"}, \"ask\": \"Always\", "
                            "\"security\": \"allowlist\", \"elevated\": true, \"host\": \"gateway\", "
                            "\"timeoutSeconds\": 60}"));
        VERIFY_OK(prepared);
        const RunsCommand expected{u"export A='it'\\''s'\necho $A"_s, bench.workspace.path(),
                                   ExecSecurity::Allowlist, ExecAsk::Always, true};
        QVERIFY(prepared->effects == QList<Effect>{expected});
        QCOMPARE(await(prepared->run()).text, u"it's\n"_s);
    }

    void aLinkThatAppearsAfterJudgingIsNotFollowed_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("arguments");
        QTest::addColumn<QString>("swapped");
        for (const QString &swapped : {u"sub"_s, u"sub/a.txt"_s}) {
            const auto row = [&](const char *tool, const QByteArray &arguments) {
                QTest::addRow("%s, %s", arguments.constData(), qPrintable(swapped))
                    << QString::fromUtf8(tool) << arguments << swapped;
            };
            row("read_file", "{\"path\": \"sub/a.txt\"}");
            row("write_file", "{\"path\": \"sub/a.txt\", \"content\": \"new\"}");
            row("write_file", "{\"path\": \"sub/a.txt\", \"content\": \"new\", \"mode\": \"append\"}");
            row("edit_file", "{\"path\": \"sub/a.txt\", \"oldText\": \"old\", \"newText\": \"new\"}");
            row("search_files", "{\"path\": \"sub/a.txt\", \"pattern\": \"old\"}");
        }
        QTest::newRow("list") << u"list_dir"_s << "{\"path\": \"sub\"}"_ba << u"sub"_s;
        QTest::newRow("exec") << u"exec"_s << "{\"workdir\": \"sub\", \"command\": \"echo new > a.txt\"}"_ba
                              << u"sub"_s;
    }

    void aLinkThatAppearsAfterJudgingIsNotFollowed()
    {
        QFETCH(const QString, tool);
        QFETCH(const QByteArray, arguments);
        QFETCH(const QString, swapped);
        Workbench bench;
        bench.workspace.write(u"sub/a.txt"_s, "old");
        bench.outside.write(u"sub/a.txt"_s, "old");
        const auto prepared = bench.prepare(tool, json(arguments));
        VERIFY_OK(prepared);

        QVERIFY(QDir().rename(bench.workspace.path(swapped), bench.workspace.path(u"moved"_s)));
        QVERIFY(QFile::link(bench.outside.path(swapped), bench.workspace.path(swapped)));
        VERIFY_REFUSED(await(prepared->run()), "is a link");
        QCOMPARE(bench.outside.read(u"sub/a.txt"_s), "old");
    }
};

const Registered<ToolboxTest> toolboxTest;

} // namespace wheelhouse::testing

#include "ToolboxTest.moc"
