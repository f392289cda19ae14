#include "core/agent/Bootstrap.h"

#include "core/agent/SystemPrompt.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace wheelhouse::testing {

class BootstrapTest : public QObject
{
    Q_OBJECT

    static QString promptOf(const Scratch &files, const QString &project = {})
    {
        return joinPrompt(systemPromptParts({.id = u"main"_s, .workspace = files.path(u"w"_s)}, project));
    }

private slots:
    void aNewWorkspaceGetsTheTemplatesOnce()
    {
        const Scratch files;
        VERIFY_OK(prepareWorkspace(files.path(u"w"_s)));
        for (const QLatin1StringView name : bootstrapFileNames) {
            QVERIFY(files.read(u"w/"_s + name).startsWith("# "));
            VERIFY_CONTAINS(promptOf(files), QString::fromUtf8(files.read(u"w/"_s + name)).trimmed());
        }
        QFile::remove(files.path(u"w/SOUL.md"_s));
        VERIFY_OK(prepareWorkspace(files.path(u"w"_s)));
        QVERIFY(!files.has(u"w/SOUL.md"_s));
    }

    void filesAsPeopleSaveThemReadTheSame_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("BOM and CRLF") << u"SOUL.md"_s
                                      << "\xEF\xBB\xBFSei\r\nh\xC3\xB6"
                                         "flich\r\n"_ba;
        QTest::newRow("UTF-16") << u"SOUL.md"_s
                                << QByteArray(
                                       QStringEncoder(QStringEncoder::Utf16LE)(u"\uFEFFSei\nhöflich"_s));
        QTest::newRow("lower case") << u"soul.md"_s
                                    << "Sei\nh\xC3\xB6"
                                       "flich"_ba;
    }

    void filesAsPeopleSaveThemReadTheSame()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Scratch files;
        files.write(u"w/"_s + name, bytes);
        VERIFY_CONTAINS(promptOf(files), u"---\nSei\nhöflich\n\n");
    }

    void aProjectAddsItsOwnInstructionsButNoLinkLeadsOut()
    {
        const Scratch files;
        files.write(u"a/CLAUDE.md"_s, "Use tabs.");
        QFile::link(u"CLAUDE.md"_s, files.path(u"a/AGENTS.md"_s));
        VERIFY_CONTAINS(promptOf(files, files.path(u"a"_s)), u"Use tabs.");

        QDir().mkpath(files.path(u"b"_s));
        QFile::link(files.write(u"private"_s, "a diary"), files.path(u"b/AGENTS.md"_s));
        QVERIFY(!promptOf(files, files.path(u"b"_s)).contains(u"diary"));
    }

    void capsHoldAndKeepBothEnds()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 20; ++round) {
            const Scratch files;
            for (const QLatin1StringView name : bootstrapFileNames)
                files.write(name, "start" + "😀x"_ba.repeated(random.bounded(12'000)) + "end");
            qsizetype total = 0;
            const QList<BootstrapFile> loaded = loadBootstrapFiles({.workspace = files.path()}, {});
            for (const BootstrapFile &file : loaded) {
                QVERIFY(file.text.size() <= (file.path.endsWith(u"USER.md") ? 4'000 : 20'000));
                QVERIFY(QStringView(file.text).isValidUtf16());
                total += file.text.size();
            }
            QVERIFY(total <= 60'000);
            QVERIFY(loaded.first().text.startsWith(u"start") && loaded.first().text.endsWith(u"end"));
        }
    }
};

const Registered<BootstrapTest> bootstrapTest;

} // namespace wheelhouse::testing

#include "BootstrapTest.moc"
