#include "core/tools/commands/Excerpt.h"
#include "core/tools/commands/OutputRecorder.h"
#include "tests/tools/Workbench.h"

namespace wheelhouse::testing {

class OutputTest : public QObject
{
    Q_OBJECT

private slots:
    void textIsTheSameHoweverItIsCut()
    {
        const QList<std::pair<QByteArray, QString>> parts{
            {"plain\t"_ba, u"plain\t"_s},
            {"é😀"_ba, u"é😀"_s},
            {"\x1b[1;31mred\x1b[0m"_ba, u"red"_s},
            {"\x1b]0;title\a\x1b]8;;http://a\x1b\\link"_ba, u"link"_s},
            {"\x1b(B\x1b=\x1bPq#0\x1b\\"_ba, QString()},
            {"\x1b]never closed\nnext"_ba, u"\nnext"_s},
            {"a\r\nb\r\r\n\r\n\r1%\r2%"_ba, u"a\nb\n\n1%\n2%"_s},
            {"\0\a\b\x7f\xC2\x9B"_ba, QString()},
            {testSecret, Redactor::mask},
            {"sk-test-\x1b[31m0123\x1b[m456789abcdef"_ba, Redactor::mask},
            {"sk-test-01"_ba, u"sk-test-01"_s}};
        Dice dice(7);
        for (int round = 0; round < 500; ++round) {
            QByteArray bytes;
            QString expected;
            for (int count = 0; count < 8; ++count) {
                const auto &[raw, plain] = parts[dice.roll(parts.size())];
                bytes += raw;
                expected += plain;
            }
            OutputRecorder recorder(Redactor({QString::fromLatin1(testSecret)}));
            QString text;
            for (qsizetype at = 0, size = 0; at < bytes.size(); at += size) {
                size = 1 + dice.roll(12);
                text += recorder.record(bytes.mid(at, size)).text;
            }
            QCOMPARE(text + recorder.record({}).text, expected);
        }
    }

    void anExcerptHoldsBothEnds()
    {
        Dice dice(8);
        for (int round = 0; round < 50; ++round) {
            Excerpt excerpt;
            QString whole;
            for (qsizetype count = dice.roll(12); count > 0; --count) {
                const QString piece =
                    u"%1😀"_s.arg(count).repeated(dice.roll(dice.roll(2) == 0 ? 9'000 : 400));
                excerpt.append(piece);
                whole += piece;
            }
            const QString text = excerpt.text();
            QVERIFY(text.isValidUtf16());
            QCOMPARE(text == whole, whole.size() <= Excerpt::longestWhole);
            QVERIFY(text.size() < Excerpt::longestWhole + 100);
            QVERIFY(text.startsWith(whole.left(Excerpt::headLength - 1)));
            QVERIFY(text.endsWith(whole.right(Excerpt::tailLength - 1)));
        }
    }

    void savingStopsAtTheLimitOrOnFailureAndSaysWhy()
    {
        const Scratch scratch;
        const QByteArray bytes(30'000, 'x');
        OutputRecorder limited({}, scratch.path(u"a.log"_s), 40'000);
        QVERIFY(limited.record(bytes).saved.shortfall.isEmpty());
        VERIFY_CONTAINS(limited.record(bytes).saved.shortfall, u"limit"_s);
        QCOMPARE(limited.record(bytes).text.size(), bytes.size());
        QCOMPARE(scratch.read(u"a.log"_s).size(), 40'000);

        const OutputRecorder::Piece piece = OutputRecorder({}, scratch.path(u"a.log/b.log"_s)).record(bytes);
        QCOMPARE(piece.text.size(), bytes.size());
        QVERIFY(piece.saved.path.isEmpty() && !piece.saved.shortfall.isEmpty());
    }
};

const Registered<OutputTest> outputTest;

} // namespace wheelhouse::testing

#include "OutputTest.moc"
