#include "core/base/Files.h"

#include "tests/support/Testing.h"

namespace wheelhouse::testing {

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void writingThroughASymlinkKeepsTheLink()
    {
        const Scratch scratch;
        QVERIFY(QFile::link(scratch.write(u"real"_s, "old"), scratch.path(u"link"_s)));

        VERIFY_OK(writeFile(scratch.path(u"link"_s), "new"));

        QVERIFY(QFileInfo(scratch.path(u"link"_s)).isSymLink());
        QCOMPARE(scratch.read(u"real"_s), "new");
    }

    void ownerOnlyNarrowsAnExistingFile()
    {
        const Scratch scratch;
        const QString path = scratch.write(u"keys"_s, "old");

        VERIFY_OK(writeFile(path, "new", FileAccess::OwnerOnly));

        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void readingRefusesWhatIsTooLargeOrNoFile()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(readFile(scratch.write(u"big"_s, "12345"), 4).error().message, "limit"_L1);
        VERIFY_CONTAINS(readFile(scratch.path(), 4).error().message, "not a regular file"_L1);
        QCOMPARE(readFile(scratch.path(u"missing"_s), 4).error().code, ErrorCode::NotFound);
    }
};

const Registered<FilesTest> filesTest;

} // namespace wheelhouse::testing

#include "FilesTest.moc"
