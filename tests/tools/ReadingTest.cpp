#include "tests/tools/Workbench.h"

#include <sys/stat.h>

namespace wheelhouse::testing {

class ReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTextAsItIs()
    {
        Workbench bench;
        bench.workspace.write(u"a.txt"_s, "\xEF\xBB\xBFone\r\n\ttwo \xE4\xB8\xAD\xFF!");
        bench.workspace.write(u"empty"_s, "");
        QCOMPARE(bench.call(u"read_file"_s, R"({"path": "a.txt"})").text, u"one\r\n\ttwo 中\uFFFD!"_s);
        QCOMPARE(bench.call(u"read_file"_s, R"({"file_path": "empty"})").text, u"[The file is empty.]"_s);
    }

    void pagesJoinUpToTheFile()
    {
        static const QRegularExpression note(uR"(\[Lines \d+ to \d+\. To read on, use offset (\d+)\.\]$)"_s);
        Dice dice(1);
        Workbench bench;
        for (int round = 0; round < 10; ++round) {
            QString whole;
            for (qsizetype line = dice.roll(600); line >= 0; --line)
                whole += u"é😀x"_s.repeated(dice.roll(120)) + u'\n';
            whole += round % 2 == 0 ? u"end"_s : QString();
            bench.workspace.write(u"a"_s, whole.toUtf8());

            QString joined;
            for (int offset = 1; offset > 0;) {
                const ToolResult page =
                    bench.call(u"read_file"_s, QJsonObject{{u"path"_s, u"a"_s},
                                                           {u"offset"_s, offset},
                                                           {u"limit"_s, 1 + dice.roll(400)}});
                VERIFY_DONE(page);
                const QRegularExpressionMatch more = note.match(page.text);
                joined += page.text.chopped(more.capturedLength());
                offset = more.captured(1).toInt();
            }
            QCOMPARE(joined, whole);
        }
    }

    void oddFilesGetAUsefulAnswer()
    {
        Workbench bench;
        bench.workspace.write(u"sub/short"_s, "a\nb");
        bench.workspace.write(u"wide"_s, "\xFF\xFEh\0i\0"_ba);
        QCOMPARE(::mkfifo(qPrintable(bench.workspace.path(u"pipe"_s)), 0600), 0);
        QVERIFY(QFile::link(u"loop"_s, bench.workspace.path(u"loop"_s)));
        QVERIFY(QFile::resize(bench.workspace.write(u"huge"_s, ""), 1LL << 33));

        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "gone"})"), "does not exist");
        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "sub"})"), "list_dir");
        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "pipe"})"), "regular files");
        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "loop"})"), "loops");
        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "huge"})"), "binary file of 8589934592 bytes");
        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "sub/short", "offset": 5})"), "only 2 lines");
        VERIFY_REFUSED(bench.call(u"read_file"_s, R"({"path": "wide"})"), "utf-16");
        QCOMPARE(bench.call(u"read_file"_s, R"({"path": "wide", "encoding": "UTF-16"})").text, u"hi"_s);
        VERIFY_REFUSED(bench.call(u"write_file"_s, R"({"path": "pipe", "content": ""})"), "regular files");
        VERIFY_REFUSED(bench.call(u"write_file"_s, R"({"path": "huge", "content": ""})"), "too large");
        VERIFY_REFUSED(bench.call(u"edit_file"_s, R"({"path": "wide", "oldText": "h", "newText": ""})"),
                       "binary");
        VERIFY_REFUSED(bench.call(u"list_dir"_s, R"({"path": "wide"})"), "is a file");
    }

    void aCutShowsNoPartOfASecret()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, QByteArray(49'990, 'x') + testSecret + "\nnext\n");
        bench.workspace.write(u"b"_s, "key" + QByteArray(283, 'x') + testSecret + '\n');
        const QString page = bench.call(u"read_file"_s, R"({"path": "a"})").text;
        VERIFY_CONTAINS(page.right(200),
                        u"x\n[Line 1 is cut after 50000 characters. To read on, use offset 2.]"_s);
        VERIFY_CONTAINS(bench.call(u"search_files"_s, R"({"pattern": "key"})").text, u"x[secret"_s);
    }

    void listsInPagesWithoutFollowingLinks()
    {
        Workbench bench;
        for (const QString &name : {u"b"_s, u".hidden"_s, u"a/inner"_s, u"two\nlines"_s})
            bench.workspace.write(name, "");
        QVERIFY(QFile::link(u"a"_s, bench.workspace.path(u"c"_s)));
        QCOMPARE(bench.call(u"list_dir"_s, "{}").text, u".hidden\na/\nb\nc -> a\ntwo<U+000A>lines\n"_s);
        QCOMPARE(bench.call(u"list_dir"_s, R"({"limit": 2, "after": ".hidden"})").text,
                 u"a/\nb\n[2 more. To list them, set after to \"b\".]"_s);
    }

    void searchesTextAndNames()
    {
        Workbench bench;
        bench.workspace.write(u"src/b.py"_s, "x\r\nneedle\r\n");
        bench.workspace.write(u"a.txt"_s, "Needle\n--help\n");
        bench.workspace.write(u".git/config"_s, "needle\n");
        bench.outside.write(u"far.txt"_s, "needle\n");
        QVERIFY(QFile::link(bench.outside.path(), bench.workspace.path(u"folder"_s)));
        QVERIFY(QFile::link(bench.outside.path(u"far.txt"_s), bench.workspace.path(u"file"_s)));
        QCOMPARE(::mkfifo(qPrintable(bench.workspace.path(u"pipe"_s)), 0600), 0);

        const auto search = [&](const char *arguments) {
            return bench.call(u"search_files"_s, arguments).text;
        };
        QCOMPARE(search(R"({"pattern": "needle$"})"), u"src/b.py:2:needle\n"_s);
        QCOMPARE(search(R"({"query": "needle", "ignoreCase": true})"),
                 u"a.txt:1:Needle\nsrc/b.py:2:needle\n"_s);
        QCOMPARE(search(R"({"pattern": "needle", "path": "src"})"), u"src/b.py:2:needle\n"_s);
        QCOMPARE(search(R"({"pattern": "--help", "path": "a.txt"})"), u"a.txt:2:--help\n"_s);
        QCOMPARE(search(R"({"glob": "*.txt"})"), u"a.txt\n"_s);
        QCOMPARE(search(R"({"pattern": "absent"})"), u"[No matches.]"_s);
        QCOMPARE(search(R"({"pattern": "x", "glob": "*.absent"})"), u"[No matches.]"_s);
        VERIFY_REFUSED(bench.call(u"search_files"_s, "{\"pattern\": \"f(\"}"), "regular expression");
    }

    void searchStopsAtItsLimit()
    {
        Workbench bench;
        bench.workspace.write(u"a"_s, "hit\n"_ba.repeated(200'000));
        QCOMPARE(bench.call(u"search_files"_s, R"({"pattern": "hit", "limit": 2})").text,
                 u"a:1:hit\na:2:hit\n[There are more. Narrow the pattern, path or glob.]"_s);
    }
};

const Registered<ReadingTest> readingTest;

} // namespace wheelhouse::testing

#include "ReadingTest.moc"
