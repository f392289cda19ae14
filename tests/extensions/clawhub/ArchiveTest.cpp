#include "core/extensions/clawhub/Archive.h"

#include "core/extensions/clawhub/HubCatalog.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QRandomGenerator>

#include <archive.h>
#include <archive_entry.h>

namespace wheelhouse::testing {

class ArchiveTest : public QObject
{
    Q_OBJECT

    struct Entry
    {
        QByteArray path;
        QByteArray bytes = "text";
        mode_t mode = AE_IFREG | 0644;
        QByteArray hardLink;
    };

    static QByteArray pack(const QList<Entry> &entries, bool asZip = false)
    {
        QByteArray packed(1 << 20, Qt::Uninitialized);
        size_t size = 0;
        archive *writer = archive_write_new();
        archive_write_set_format(writer, asZip ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_TAR_GNUTAR);
        archive_write_add_filter(writer, asZip ? ARCHIVE_FILTER_NONE : ARCHIVE_FILTER_GZIP);
        archive_write_open_memory(writer, packed.data(), packed.size(), &size);
        for (const Entry &entry : entries) {
            archive_entry *header = archive_entry_new();
            archive_entry_set_pathname(header, entry.path.constData());
            archive_entry_set_mode(header, entry.mode);
            archive_entry_set_size(header, entry.bytes.size());
            if (S_ISLNK(entry.mode))
                archive_entry_set_symlink(header, "..");
            if (!entry.hardLink.isEmpty())
                archive_entry_set_hardlink(header, entry.hardLink.constData());
            archive_write_header(writer, header);
            archive_write_data(writer, entry.bytes.constData(), entry.bytes.size());
            archive_entry_free(header);
        }
        archive_write_free(writer);
        return packed.first(qsizetype(size));
    }

    /// Why it was refused, provided that nothing was left behind.
    static QString refusalOf(const QByteArray &bytes)
    {
        const Scratch files;
        const Result<> unpacked = unpackArchive(bytes, files.path(u"out"_s),
                                                {.limits = {.bytes = 100'000, .entries = 10, .depth = 5}});
        return unpacked || !QDir(files.path()).isEmpty() ? u"Something was written."_s
                                                         : unpacked.error().message;
    }

private slots:
    void filesComeOutWithoutSpecialModes()
    {
        for (const bool asZip : {false, true}) {
            const Scratch files;
            const QByteArray bytes = pack({{"./package/", {}, AE_IFDIR | 0500},
                                           {"package/bin/run", "go", AE_IFREG | 04777},
                                           {"package/a..b", {}, AE_IFREG}},
                                          asZip);
            VERIFY_OK(unpackArchive(bytes, files.path(u"out"_s), {.dropsTopFolder = true}));
            QCOMPARE(files.read(u"out/bin/run"_s), "go");
            QVERIFY(QFileInfo(files.path(u"out/a..b"_s)).permission(QFile::ReadOwner));
            struct stat status = {};
            QCOMPARE(::stat(qPrintable(files.path(u"out/bin/run"_s)), &status), 0);
            QCOMPARE(status.st_mode & (S_ISUID | S_IXUSR), S_IXUSR);
            QVERIFY(!unpackArchive(bytes, files.path(u"out"_s)));
            QVERIFY(files.has(u"out/bin/run"_s));
        }
    }

    void nothingLeavesTheFolderOrPassesALimit()
    {
        const Scratch outside;
        for (const bool asZip : {false, true}) {
            const auto refusal = [asZip](const QList<Entry> &entries) {
                return refusalOf(pack(QList<Entry>{{"first"}} + entries, asZip));
            };
            VERIFY_CONTAINS(refusal({{"../x"}}), u"leads out");
            VERIFY_CONTAINS(refusal({{"a/../../x"}}), u"leads out");
            VERIFY_CONTAINS(refusal({{QFile::encodeName(outside.path(u"x"_s))}}), u"leads out");
            VERIFY_CONTAINS(refusal({{"up", {}, AE_IFLNK | 0777}, {"up/x"}}), u"is a link");
            VERIFY_CONTAINS(refusal({{"a/b/c/d/e/f"}}), u"deep");
            VERIFY_CONTAINS(refusal({{"a/b/c/d/e"}, {"f/g/h/i/j"}}), u"more than 10 files");
            VERIFY_CONTAINS(refusal(QList<Entry>(10, {"same"})), u"more than 10 files");
            VERIFY_CONTAINS(refusal({{"a", QByteArray(60'000, 0)}, {"b", QByteArray(60'000, 0)}}),
                            u"unpacks to");
        }
        VERIFY_CONTAINS(refusalOf(pack({{"pipe", {}, AE_IFIFO | 0644}})), u"special file");
        VERIFY_CONTAINS(refusalOf(pack({{"a"}, {"b", {}, AE_IFREG | 0644, "a"}})), u"is a link");
        VERIFY_CONTAINS(refusalOf("<html>Not found</html>"), u"damaged");
        VERIFY_CONTAINS(refusalOf(pack({{"a", QByteArray(9000, 'a')}}).first(50)), u"damaged");
        QVERIFY(!outside.has(u"x"_s));
    }

    void anyPathsStayInsideOrLeaveNothing()
    {
        QRandomGenerator random(5);
        const QByteArrayList names{"a", "b", ".", "..", "", "...", "a\\b"};
        for (int round = 0; round < 200; ++round) {
            QList<Entry> entries(2, {"a"});
            for (Entry &entry : entries) {
                for (int depth = random.bounded(3); depth > 0; --depth)
                    entry.path += '/' + names[random.bounded(names.size())];
            }
            const Scratch files;
            const Result<> unpacked = unpackArchive(pack(entries, round % 2 == 0), files.path(u"in/out"_s));
            QCOMPARE(QDir(files.path()).count(), 3);
            QCOMPARE(QDir(files.path(u"in"_s)).count(), unpacked ? 3 : 2);
        }
    }

    void versionsFollowTheirPrecedence()
    {
        const QStringList rising =
            u"0.9.0 1.0.0-alpha 1.0.0-beta.2 1.0.0-beta.11 1.0.0+a-b 1.2.0 1.10.0"_s.split(u' ');
        for (qsizetype first = 0; first < rising.size(); ++first) {
            for (qsizetype second = 0; second < rising.size(); ++second)
                QCOMPARE(isLaterVersion(rising[first], rising[second]), first > second);
        }
    }
};

const Registered<ArchiveTest> archiveTest;

} // namespace wheelhouse::testing

#include "ArchiveTest.moc"
