#include "core/config/Variables.h"
#include "tests/config/ConfigRig.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class Json5Test : public QObject
{
    Q_OBJECT

private slots:
    void readsTheWholeGrammar()
    {
        QCOMPARE(
            json5("/* a */ {ключ: 'it\\'s', $a_1: [0x1F, .5, 5., +1, -2e2,], // b\n"
                  "\\u0062: \"\\x41\\u00e9\\ud83d\\ude00\\\n!\", 'n': null, t: true,}")
                .toObject(),
            json(
                R"({"ключ": "it\u0027s", "$a_1": [31, 0.5, 5, 1, -200], "b": "Aé😀!", "n": null, "t": true})"));
    }

    void namesLineColumnAndRemedy_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char *name, const QByteArray &text, const QString &problem) {
            QTest::newRow(name) << text << problem;
        };
        row("comma", "{\n  a: 1\n  b: 2\n}", u":3:3: Unexpected b. Put a comma"_s);
        row("after a BOM and wide letters", "\xEF\xBB\xBF{ 名前: yes }", u":1:7: This is not a number"_s);
        row("CRLF", "{\r\n\r\n a: 'open\r\n}", u":3:5: This text has no closing quote"_s);
        row("bracket", "{ a: {\n", u":1:6: This bracket is never closed"_s);
        row("hash", "{\n# note\n}", u":2:1: Unexpected #. Start a comment with //"_s);
        row("comment", "{ /* open", u":1:3: This comment never ends"_s);
        row("Latin-1", "{a: 'caf\xE9'}", u":1:9: This is not UTF-8"_s);
        row("octal escape", "{a: '\\041'}", u"To write a backslash, double it"_s);
        row("curly quotes", "{a: “x”}", u"straight quotes"_s);
        row("not an object", "[]", u":1:1: Write an object"_s);
        row("nesting", QByteArray(100'000, '['), u"nested at most 64 deep"_s);
        row("size", QByteArray(maxJson5Bytes + 1, ' '), u"larger than the limit"_s);
    }

    void namesLineColumnAndRemedy()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, problem);
        const ConfigRig rig(text);
        VERIFY_REFUSED(rig.config->usable(), problem);
        QVERIFY(rig.config->problem().startsWith(rig.path()));
    }

    void aFaultInMangledTextLiesWithinIt()
    {
        const QByteArray sample =
            "\xEF\xBB\xBF{a: [1, 'b\\u00e9', {/* c */ é: -0x1}], // d\r\n \"e\": \"\\x41\"}";
        QRandomGenerator random(1);
        int faults = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray text = sample.left(random.bounded(1, int(sample.size()) + 20));
            text[random.bounded(text.size())] = sample[random.bounded(sample.size())];
            if (const Result<Json5Node> parsed = parseJson5(text); !parsed) {
                ++faults;
                const qint64 offset = parsed.error().details["offset"_L1].toInteger(-1);
                QVERIFY2(offset >= 0 && offset <= text.size(), text.constData());
            }
        }
        QVERIFY(faults > 1000);
    }

    void aValueFromTheCommandLineIsJson()
    {
        QVERIFY(!parseJson5Value(u"plain text"_s));
        QVERIFY(!parseJson5Value(u"Infinity"_s));
        QVERIFY(!parseJson5Value({}));
    }

    void pathsRoundTrip()
    {
        const QStringList keys{u"a"_s, u"0"_s, u"cat a.txt"_s, u"[\"]"_s, {}, u"名"_s};
        QCOMPARE(parseConfigPath(formatConfigPath(keys)).value(), keys);
        QCOMPARE(parseConfigPath(u"a[0].rm *.'b.c'"_s).value(),
                 QStringList({u"a"_s, u"0"_s, u"rm *"_s, u"b.c"_s}));
        for (const QString &bad : {u"a..b"_s, u"a."_s, u"a[0"_s, u"a['b"_s, u"a]"_s})
            QVERIFY2(!parseConfigPath(bad), qPrintable(bad));
    }

    void expandsVariablesOnce()
    {
        qputenv("CONFIG_TEST_A", "${CONFIG_TEST_A}!");
        const Expansion expansion =
            expandVariables(u"${CONFIG_TEST_A} $${CONFIG_TEST_A} ${CONFIG_TEST_NONE} ${lower} ${"_s);
        QCOMPARE(expansion.text, u"${CONFIG_TEST_A}! ${CONFIG_TEST_A} ${CONFIG_TEST_NONE} ${lower} ${"_s);
        QCOMPARE(expansion.unset, QStringList{u"CONFIG_TEST_NONE"_s});
    }
};

const Registered<Json5Test> json5Test;

} // namespace wheelhouse::testing

#include "Json5Test.moc"
