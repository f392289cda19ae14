#include "tests/tools/Workbench.h"

#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace wheelhouse::testing {

class EditingTest : public QObject
{
    Q_OBJECT

    static ToolResult edit(Workbench &bench, const QByteArray &from, const QByteArray &to, bool all = false)
    {
        return bench.call(u"edit_file"_s, QJsonObject{{u"path"_s, u"a"_s},
                                                      {u"oldText"_s, QString::fromUtf8(from)},
                                                      {u"newText"_s, QString::fromUtf8(to)},
                                                      {u"replaceAll"_s, all}});
    }

private slots:
    void writesAndAppends()
    {
        Workbench bench;
        const ToolResult created = bench.call(u"write_file"_s, R"({"path": "x/y/a", "content": "one\n"})");
        QCOMPARE(created.text, u"Created x/y/a (lines: +1 -0)."_s);
        QCOMPARE(created.details["diff"_L1].toString(),
                 u"--- /dev/null\n+++ b/x/y/a\n@@ -0,0 +1,1 @@\n+one\n"_s);
        QCOMPARE(created.details["path"_L1].toString(), bench.workspace.path(u"x/y/a"_s));

        QFile held(bench.workspace.path(u"x/y/a"_s));
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_DONE(bench.call(u"write_file"_s, R"({"path": "x/y/a", "content": "two", "mode": "append"})"));
        QCOMPARE(held.readAll(), "one\ntwo");
        VERIFY_DONE(bench.call(u"write_file"_s, R"({"path": "x/y/empty", "content": ""})"));
        QCOMPARE(bench.call(u"list_dir"_s, R"({"path": "x/y"})").text, u"a\nempty\n"_s);
    }

    void keepsModeAndLinks()
    {
        Workbench bench;
        const QString real = bench.workspace.write(u"real"_s, "old\n");
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner
                                                | QFile::ExeGroup));
        const QFile::Permissions mode = QFile::permissions(real);
        QVERIFY(QFile::link(u"real"_s, bench.workspace.path(u"a"_s)));
        VERIFY_DONE(edit(bench, "old", "new"));
        QCOMPARE(bench.workspace.read(u"real"_s), "new\n");
        QCOMPARE(QFile::permissions(real), mode);
        QVERIFY(QFileInfo(bench.workspace.path(u"a"_s)).isSymbolicLink());

        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner));
        VERIFY_REFUSED(edit(bench, "new", "newer"), "read-only");
    }

    void leavesAnotherNameOfTheFileAlone()
    {
        Workbench bench;
        QCOMPARE(
            ::link(qPrintable(bench.outside.write(u"a"_s, "old")), qPrintable(bench.workspace.path(u"a"_s))),
            0);
        VERIFY_DONE(bench.call(u"write_file"_s, R"({"path": "a", "content": "er", "mode": "append"})"));
        QCOMPARE(bench.workspace.read(u"a"_s), "older");
        QCOMPARE(bench.outside.read(u"a"_s), "old");
    }

    void aWriteThatRunsOutOfRoomLosesNothing()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "old");
        rlimit usual{};
        QCOMPARE(::getrlimit(RLIMIT_FSIZE, &usual), 0);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto restore = qScopeGuard([&] {
            ::setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        });
        const rlimit cramped{4 << 20, usual.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_FSIZE, &cramped), 0);

        for (const QString &mode : {u"overwrite"_s, u"append"_s}) {
            const QJsonObject arguments{
                {u"path"_s, u"a"_s}, {u"content"_s, QString(5 << 20, u'x')}, {u"mode"_s, mode}};
            VERIFY_REFUSED(bench.call(u"write_file"_s, arguments), "Cannot write a: ");
            QCOMPARE(bench.workspace.read(u"a"_s), "old");
            QCOMPARE(bench.call(u"list_dir"_s, "{}").text, u"a\n"_s);
        }
    }

    void failedEditsSayHowToRetry()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "if x:\n\tgo()\ngo()\n");
        VERIFY_REFUSED(edit(bench, "if x:\n    go()", "y"), "spaces, tabs");
        VERIFY_REFUSED(edit(bench, "stop()", "y"), "Read the file again");
        VERIFY_REFUSED(edit(bench, "go()", "y"), "lines 2 and 3");
        VERIFY_REFUSED(edit(bench, "if", "if"), "the same");
        VERIFY_REFUSED(edit(bench, "go", QByteArray(9 << 20, 'x'), true), "too large");
        VERIFY_DONE(edit(bench, "go()", "go(go())", true));
        QCOMPARE(bench.workspace.read(u"a"_s), "if x:\n\tgo(go())\ngo(go())\n");
    }

    void severalEditsApplyTogetherOrNotAtAll()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "left right");
        VERIFY_REFUSED(bench.call(u"edit_file"_s, R"({"path": "a", "edits": [
            {"oldText": "left r", "newText": "1"}, {"oldText": "t right", "newText": "2"}]})"),
                       "Merge");
        VERIFY_DONE(bench.call(u"edit_file"_s, R"({"path": "a", "edits": [
            {"oldText": "right", "newText": "left"}, {"old_string": "left", "new_string": "right"}]})"));
        QCOMPARE(bench.workspace.read(u"a"_s), "right left");
    }

    void anEditLeavesEveryOtherByte()
    {
        Dice dice(2);
        Workbench bench;
        const auto noise = [&dice] {
            QByteArray bytes;
            for (qsizetype count = dice.roll(30); count > 0; --count)
                bytes += dice.pick({"a", " ", "\t", "\n", "\r\n", "\r", "\xFF", "\xC3", "é", "’"});
            return bytes;
        };
        for (int round = 0; round < 200; ++round) {
            const QByteArray ending = dice.pick({"\n", "\r\n"});
            const QByteArray head =
                dice.pick({"", "\xEF\xBB\xBF"}) + noise() + "KEEP" + dice.pick({"\n", "\r\n"});
            const QByteArray tail = ending + "LAST" + noise();
            bench.workspace.write(u"a"_s, head + "OLD" + tail);

            const QByteArray typed = dice.pick({"\n", "\r\n"});
            VERIFY_DONE(edit(bench, "KEEP\nOLD\nLAST"_ba.replace("\n", typed),
                             "KEEP\none\ntwo\nLAST"_ba.replace("\n", typed)));
            QCOMPARE(bench.workspace.read(u"a"_s), head + "one" + ending + "two" + tail);
        }
    }

    void editsAtTheSameTimeAllLand()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "a b c d e f g h");
        int done = 0;
        for (const QChar letter : u"abcdefgh"_s) {
            const auto prepared = bench.prepare(u"edit_file"_s, {{u"path"_s, u"a"_s},
                                                                 {u"oldText"_s, QString(letter)},
                                                                 {u"newText"_s, QString(letter.toUpper())}});
            prepared->run().then([&done](const ToolResult &) { ++done; });
        }
        QVERIFY(waitUntil([&] { return done == 8; }));
        QCOMPARE(bench.workspace.read(u"a"_s), "A B C D E F G H");
    }

    void theMaskNeverReplacesASecret()
    {
        Workbench bench;
        const QByteArray original = "KEY="_ba + testSecret + "\nPORT=1\n";
        bench.workspace.write(u"a"_s, original);
        QString seen = bench.call(u"read_file"_s, R"({"path": "a"})").text;
        QCOMPARE(seen, u"KEY=[secret removed]\nPORT=1\n"_s);

        VERIFY_REFUSED(bench.call(u"write_file"_s,
                                  QJsonObject{{u"path"_s, u"a"_s}, {u"content"_s, seen.replace(u'1', u'2')}}),
                       "would destroy it");
        VERIFY_REFUSED(edit(bench, "[secret removed]\nPORT=1", "[secret removed]\nPORT=2"), "around it");
        QCOMPARE(bench.workspace.read(u"a"_s), original);

        const ToolResult edited = edit(bench, "PORT=1", "PORT=2");
        VERIFY_CONTAINS(edited.details["diff"_L1].toString(), u" KEY=[secret removed]\n-PORT=1\n+PORT=2\n"_s);
        QCOMPARE(bench.workspace.read(u"a"_s), "KEY="_ba + testSecret + "\nPORT=2\n");
    }

    void aLongDiffIsCutAndSaysSo()
    {
        Workbench bench;
        const ToolResult result = bench.call(
            u"write_file"_s, QJsonObject{{u"path"_s, u"a"_s}, {u"content"_s, u"line\n"_s.repeated(100'000)}});
        QCOMPARE(result.details["added"_L1].toInt(), 100'000);
        QVERIFY(result.details["diff"_L1].toString().size() < 101'000);
        QVERIFY(result.details["diff"_L1].toString().endsWith("more characters are not shown\n"_L1));
    }
};

const Registered<EditingTest> editingTest;

} // namespace wheelhouse::testing

#include "EditingTest.moc"
