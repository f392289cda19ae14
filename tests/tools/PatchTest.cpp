#include "core/tools/files/Commit.h"
#include "core/tools/files/UnifiedDiff.h"
#include "tests/tools/Workbench.h"

namespace wheelhouse::testing {

class PatchTest : public QObject
{
    Q_OBJECT

    static ToolResult patch(Workbench &bench, const QByteArray &text, const QString &file = {})
    {
        return bench.call(u"apply_patch"_s,
                          QJsonObject{{u"patch"_s, QString::fromUtf8(text)}, {u"file"_s, file}});
    }

    /// Two versions of a file, whose lines look like a diff's own.
    static std::pair<QByteArray, QByteArray> versions(Dice &dice)
    {
        const QByteArray ending = dice.pick({"\n", "\r\n"});
        const auto line = [&] {
            return dice.pick({"a", "b", "", "\tc ", "-- x", "++ y", "@@", "- ", "\\ z", "*** é"}) + ending;
        };
        QByteArray before = dice.pick({"", "\xEF\xBB\xBF"}) + "top" + ending;
        QByteArray after = before;
        for (qsizetype count = dice.roll(40); count > 0; --count) {
            const QByteArray common = line();
            before += dice.roll(8) == 0 ? dice.pick({"", line()}) : common;
            after += dice.roll(8) == 0 ? dice.pick({"", line()}) : common;
        }
        return {before + dice.pick({"", "end"}), after + dice.pick({"", "end"})};
    }

private slots:
    void appliesWhatModelsWrite_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &text,
                            const QByteArray &after) { QTest::newRow(name) << before << text << after; };
        row("wrong numbers", "a\nb\nc\n", "@@ -9,7 +9,1 @@\n a\n-b\n+B\n c\n", "a\nB\nc\n");
        row("no numbers", "a\nb\n", "@@ ... @@\n-b\n+B", "a\nB\n");
        row("nearest", "x\ny\nx\n", "@@ -3 +3 @@\n-x\n+X\n", "x\ny\nX\n");
        row("no context", "a\nb\n", "@@ -1,0 +2 @@\n+new\n", "a\nnew\nb\n");
        row("fence and prose", "a\n", "Here:\n```diff\n--- a/a\n+++ b/a\n@@\n-a\n+b\n```\nDone.\n", "b\n");
        row("bare empty line", "a\n\nb\n", "@@\n a\n\n-b\n+B\n\n", "a\n\nB\n");
        row("trailing space", "a \t\nb\n", "@@\n a\n-b\n+B\n", "a \t\nB\n");
        row("BOM, CRLF, no final newline", "\xEF\xBB\xBFx\r\n\xFF\r\nc", "@@\n-x\n+A\n@@\n c\n+d\n",
            "\xEF\xBB\xBF"
            "A\r\n\xFF\r\nc\r\nd");
        row("patch with CRLF", "a\nb\n", "@@\r\n a\r\n-b\r\n+B\r\n", "a\nB\n");
        row("mail", "a\n", "Subject: x\n---\n a | 2\n\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n-a\n+b\n-- \n2.39\n",
            "b\n");
        row("envelope with anchor", "def f():\n  x\ndef g():\n  x\n",
            "*** Begin Patch\n*** Update File: a\n@@ def g():\n-  x\n+  y\n*** End Patch\n",
            "def f():\n  x\ndef g():\n  y\n");
        row("anchor repeated", "f:\nx\ng:\nx\n", "*** Update File: a\n@@ g:\n g:\n-x\n+y\n",
            "f:\nx\ng:\ny\n");
        row("envelope at the end", "x\nx\n",
            "*** Begin Patch\n*** Update File: a\n-x\n+y\n*** End of File\n*** End Patch", "x\ny\n");
    }

    void appliesWhatModelsWrite()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, after);
        Workbench bench;
        bench.workspace.write(u"a"_s, before);
        VERIFY_DONE(patch(bench, text, u"a"_s));
        QCOMPARE(bench.workspace.read(u"a"_s), after);
    }

    void refusesWhatItWouldHaveToGuess()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "x\ny\nx\n");
        QVERIFY(QFile::link(u"a"_s, bench.workspace.path(u"link"_s)));
        VERIFY_REFUSED(patch(bench, "@@\n-x\n+z\n", u"a"_s), "more than one place");
        VERIFY_REFUSED(patch(bench, "@@\n-w\n+z\n", u"a"_s), "no line \"w\"");
        VERIFY_REFUSED(patch(bench, "@@\nx\n-y\n", u"a"_s), "Line 2 of the patch");
        VERIFY_REFUSED(patch(bench, "@@ -2 +2 @@\n-y\n+z\nx\n+w\n", u"a"_s), "outside a hunk");
        VERIFY_REFUSED(patch(bench, "@@\n y\n", u"a"_s), "changes no line");
        VERIFY_REFUSED(patch(bench, "--- a/a\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n"), "more lines");
        VERIFY_REFUSED(patch(bench, "*** Add File: a\n+new\n"), "exists already");
        VERIFY_REFUSED(patch(bench, "*** Delete File: link\n"), "is a link");
        VERIFY_REFUSED(patch(bench, "diff --git a/a b/a\nold mode 100644\nnew mode 100755\n"), "only text");
        QCOMPARE(bench.workspace.read(u"a"_s), "x\ny\nx\n");
    }

    void severalFilesChangeWhollyOrNotAtAll()
    {
        Workbench bench;
        QVERIFY(QFile::setPermissions(bench.workspace.write(u"a"_s, "one\n"),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        bench.workspace.write(u"b"_s, "two\n");
        const QByteArray good = "*** Begin Patch\n*** Add File: new/c\n+three\n*** Delete File: b\n"
                                "*** Update File: a\n*** Move to: moved\n@@\n-one\n+1\n";
        VERIFY_REFUSED(patch(bench, good + "*** Update File: moved\n@@\n-absent\n*** End Patch\n"),
                       "Nothing was changed");
        QCOMPARE(bench.call(u"list_dir"_s, "{}").text, u"a\nb\n"_s);

        const auto prepared =
            bench.prepare(u"apply_patch"_s, {{u"input"_s, QString::fromUtf8(good + "*** End Patch\n")}});
        VERIFY_OK(prepared);
        QCOMPARE(prepared->summary, u"new/c, b, a, moved"_s);
        QCOMPARE(prepared->effects.size(), 4);
        VERIFY_DONE(await(prepared->run()));
        QCOMPARE(bench.call(u"list_dir"_s, "{}").text, u"moved\nnew/\n"_s);
        QCOMPARE(bench.workspace.read(u"moved"_s) + bench.workspace.read(u"new/c"_s), "1\nthree\n");
        QVERIFY(QFileInfo(bench.workspace.path(u"moved"_s)).isExecutable());
    }

    void readsRenamesFromGit()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "one\n");
        bench.workspace.write(u"b"_s, "two\n");
        VERIFY_DONE(patch(bench, "diff --git a/a b/c\nsimilarity index 100%\nrename from a\nrename to c\n"
                                 "diff --git a/b b/d e\nrename from b\nrename to d e\n"
                                 "--- a/b\n+++ b/d e\t\n@@ -1 +1 @@\n-two\n+2\n"
                                 "diff --git a/f b/f\nnew file mode 100644\nindex 0000000..00750ed\n"
                                 "--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+3\n"));
        QCOMPARE(bench.exec(u"grep . *"_s).text, u"c:one\nd e:2\nf:3\n"_s);
    }

    void aFailureHalfwayIsTakenBack()
    {
        Workbench bench;
        bench.workspace.write(u"changed"_s, "old");
        bench.workspace.write(u"deleted"_s, "old");
        ChangeSet changes;
        for (const QString &name : {u"changed"_s, u"deleted"_s, u"x/y/added"_s, u"blocked"_s}) {
            const Result<FileChange *> file = changes.open(JudgedPath(name, bench.workspace.path()));
            VERIFY_OK(file);
            (*file)->after = name == "deleted"_L1 ? std::nullopt : std::optional("new"_ba);
        }
        bench.workspace.write(u"blocked/inner"_s, "");

        QVERIFY(!commitChanges(changes));
        QCOMPARE(bench.call(u"list_dir"_s, "{}").text, u"blocked/\nchanged\ndeleted\n"_s);
        QCOMPARE(bench.workspace.read(u"changed"_s) + bench.workspace.read(u"deleted"_s), "oldold");
    }

    void ourDiffsApply()
    {
        Dice dice(3);
        Workbench bench;
        for (int round = 0; round < 300; ++round) {
            const auto [before, after] = versions(dice);
            if (before == after)
                continue;
            bench.workspace.write(u"a"_s, before);
            VERIFY_DONE(patch(bench, "--- a/a\n+++ b/a\n" + unifiedDiff(before, after).hunks));
            QCOMPARE(bench.workspace.read(u"a"_s), after);
        }
    }

    void gitAndWeReadEachOthersDiffs()
    {
        Dice dice(4);
        Workbench bench;
        constexpr int files = 40;
        QByteArray ours;
        for (int file = 0; file < files; ++file) {
            const auto [before, after] = versions(dice);
            const QByteArray name = "é" + QByteArray::number(file);
            for (const QString &folder : {u"a/"_s, u"theirs/"_s})
                bench.outside.write(folder + QString::fromUtf8(name), before);
            bench.workspace.write(QString::fromUtf8(name), before);
            bench.outside.write(u"b/"_s + QString::fromUtf8(name), after);
            if (before != after)
                ours += "--- a/" + name + "\n+++ b/" + name + '\n' + unifiedDiff(before, after).hunks;
        }
        bench.outside.write(u"ours.diff"_s, ours);
        const QJsonObject there{{u"workdir"_s, bench.outside.path()}};
        VERIFY_DONE(bench.exec(u"git diff --no-index --no-prefix a b > git.diff; cd theirs && "
                               "git apply --whitespace=nowarn ../ours.diff && diff -r . ../b"_s,
                               there));
        VERIFY_DONE(patch(bench, bench.outside.read(u"git.diff"_s)));
        VERIFY_DONE(bench.exec(u"diff -r b '%1'"_s.arg(bench.workspace.path()), there));
    }

    void diffsAreMinimal()
    {
        Dice dice(9);
        for (int round = 0; round < 1'000; ++round) {
            std::array<QByteArray, 2> sides;
            for (QByteArray &side : sides) {
                for (qsizetype count = dice.roll(12); count > 0; --count)
                    side += dice.pick({"a\n", "b\n", "c\n"});
            }
            const auto &[before, after] = sides;
            // The longest common subsequence, the slow and plain way.
            QList<qsizetype> common(after.size() / 2 + 1);
            for (qsizetype row = 0; row < before.size(); row += 2) {
                const QList<qsizetype> above = common;
                for (qsizetype at = 1; at < common.size(); ++at)
                    common[at] = before[row] == after[2 * at - 2] ? above[at - 1] + 1
                                                                  : std::max(above[at], common[at - 1]);
            }
            const UnifiedDiff diff = unifiedDiff(before, after);
            QCOMPARE(diff.removed, before.size() / 2 - common.last());
            QCOMPARE(diff.added, after.size() / 2 - common.last());
        }
    }

    void diffsOfLargeFilesAreSmallOrAtLeastRight()
    {
        Dice dice(5);
        QByteArray before;
        QByteArray shuffled;
        for (int line = 0; line < 100'000; ++line) {
            before += QByteArray::number(dice.roll(50)) + '\n';
            shuffled += QByteArray::number(dice.roll(50)) + '\n';
        }
        const UnifiedDiff small = unifiedDiff("x\n" + before + "x\n", "y\n" + before + "y\n");
        QCOMPARE(small.added + small.removed, 4);

        Workbench bench;
        bench.workspace.write(u"a"_s, before);
        VERIFY_DONE(patch(bench, unifiedDiff(before, shuffled).hunks, u"a"_s));
        QVERIFY(bench.workspace.read(u"a"_s) == shuffled);
    }

    void aMangledPatchAppliesOrChangesNothing()
    {
        Dice dice(6);
        Workbench bench;
        for (int round = 0; round < 300; ++round) {
            const auto [before, after] = versions(dice);
            QByteArray text = "--- a/a\n+++ b/a\n" + unifiedDiff(before, after).hunks;
            for (int damage = 0; damage < 2; ++damage)
                text.replace(dice.roll(text.size()), dice.roll(4),
                             dice.pick({"", "\n", "\n@@\n", "\n\\ x\n", "9", "\n*** End of File\n", "\""}));
            bench.workspace.write(u"a"_s, before);
            if (patch(bench, text, u"a"_s).isError)
                QCOMPARE(bench.workspace.read(u"a"_s), before);
        }
    }
};

const Registered<PatchTest> patchTest;

} // namespace wheelhouse::testing

#include "PatchTest.moc"
