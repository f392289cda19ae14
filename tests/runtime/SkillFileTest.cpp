#include "core/extensions/skills/SkillSet.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class SkillFileTest : public QObject
{
    Q_OBJECT

    Scratch m_files;

    Skill load(const QByteArray &text) const { return readSkill(m_files.write(u"folder/SKILL.md"_s, text)); }

private slots:
    void readsWhatPeopleWrite_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("description");
        const auto row = [](const char *tag, const char *text, const char *name, const char *description) {
            QTest::newRow(tag) << QByteArray(text) << QString::fromUtf8(name)
                               << QString::fromUtf8(description);
        };
        row("plain", "---\nname: a\ndescription: Does it\n---\nBody", "a", "Does it");
        row("BOM and CRLF", "\xEF\xBB\xBF---\r\nname: a\r\ndescription: 部署\r\n---\r\n", "a", "部署");
        row("stray colon", "---\nname: a\ndescription: Use when: asked\n---", "a", "Use when: asked");
        row("quoted", "---\nname: 'a b'\ndescription: \"x: \\\"y\\\"\" # why\n---", "a b", "x: \"y\"");
        row("half quoted", "---\ndescription: \"Fast\" search\n---", "folder", "\"Fast\" search");
        row("folded", "---\ndescription: >\n  One\n  two: 2\n\n  3\nname: a\n---", "a", "One two: 2 3");
        row("literal", "---\ndescription: |-\n  One\n  ---\n  two\n---", "folder", "One --- two");
        row("brackets", "---\ndescription: [beta]\n---", "folder", "[beta]");
        row("brackets first", "---\ndescription: [beta] Mail\n---", "folder", "[beta] Mail");
        row("number", "---\nName: 2048\nDescription: true\n---", "2048", "true");
        row("no front matter", "# Title\n\nFirst words.\nMore.", "folder", "First words.");
        row("only a heading", "# Title", "folder", "Title");
        row("no description", "\n---\nname: a\n---\n# T\nWords", "a", "Words");
        row("controls", "---\ndescription: \"a\\e[1m\\nb\"\n---", "folder", "a[1m b");
    }

    void readsWhatPeopleWrite()
    {
        QFETCH(const QByteArray, text);
        const Skill skill = load(text);
        QCOMPARE(skill.problem, QString());
        QTEST(skill.name, "name");
        QTEST(skill.description, "description");
    }

    void readsNeedsInEachSpelling_data()
    {
        QTest::addColumn<QByteArray>("metadata");
        QTest::newRow("one line") << R"({"clawdbot":{"requires":{"bins":["a","b"]}}})"_ba;
        QTest::newRow("JSON5") << "\n  {\n    openclaw:{requires: {bins: ['a', 'b',],},}, // why\n}"_ba;
        QTest::newRow("YAML") << "\n  moltbot:\n    requires:\n      bins:\n      - a\n      - b"_ba;
        QTest::newRow("quoted") << R"('{"clawdis": {"requires": {"bins": "a, b"}}}')"_ba;
    }

    void readsNeedsInEachSpelling()
    {
        QFETCH(const QByteArray, metadata);
        const Skill skill =
            load("---\ndescription: Slip: here\nmetadata: " + metadata + "\ntriggers:\n- Go\n- 上线\n---");
        QCOMPARE(skill.needs.programs, (QStringList{u"a"_s, u"b"_s}));
        QCOMPARE(skill.triggers, (QStringList{u"go"_s, u"上线"_s}));
    }

    void namesWhatIsBroken()
    {
        VERIFY_CONTAINS(load("").problem, u"empty");
        VERIFY_CONTAINS(load("---\nname: a\n").problem, u"never ends");
        VERIFY_CONTAINS(load(QByteArray("a\0b", 3)).problem, u"not text");
        VERIFY_CONTAINS(load(QByteArray(largestSkillBytes + 1, 'a')).problem, u"larger");
        VERIFY_CONTAINS(load("---\nmetadata: {openclaw: {requires: [\n---\nBody").problem, u"metadata");
    }

    void endlessYamlEnds()
    {
        QByteArray doubling = "\n  k0: &k0 [x, x]";
        for (int level = 1; level < 60; ++level)
            doubling += u"\n  k%1: &k%1 [*k%2, *k%2]"_s.arg(level).arg(level - 1).toUtf8();
        for (const QByteArray &metadata : {doubling, "&a [*a]"_ba, QByteArray(100'000, '[')})
            QCOMPARE(load("---\ndescription: Fine\nmetadata: " + metadata + "\n---").description, u"Fine"_s);
    }

    void anyDescriptionIsOneLineOfThePrompt()
    {
        const QByteArrayList pieces{"\n",  "\n  ", "\r", "\"", "'", ": ", "- ", "|",  ">",   "{", "}",
                                    "\\n", "[",    "]",  "#",  "&", "*",  "a",  "界", "\\L", ",", "\u2028"};
        QRandomGenerator random(7);
        for (int round = 0; round < 500; ++round) {
            QByteArray written;
            for (int count = random.bounded(12); count > 0; --count)
                written += pieces[random.bounded(pieces.size())];
            const Skill skill = load("---\nname: n\ndescription: " + written + "\n---\nBody");
            const QStringList lines = SkillSet({skill}, std::nullopt).listing().split(u'\n');
            QVERIFY2(lines.size() == 2, written.constData());
            QCOMPARE(json('{' + lines[1].sliced(2).toUtf8() + '}')[u"n"], skill.description);
        }
    }

    void triggersAreWholeWords()
    {
        const SkillSet skills({load("---\ndescription: d\ntriggers: [Ship it, 部署, c++]\n---")},
                              std::nullopt);
        for (const QString &text : {u"SHIP\nit!"_s, u"请部署一下"_s, u"用ship it吧"_s, u"in c++20"_s})
            QVERIFY2(skills.triggeredBy(text).size() == 1, qPrintable(text));
        for (const QString &text : {u"worship it"_s, u"ship items"_s, u"c"_s})
            QVERIFY2(skills.triggeredBy(text).isEmpty(), qPrintable(text));
    }
};

const Registered<SkillFileTest> skillFileTest;

} // namespace wheelhouse::testing

#include "SkillFileTest.moc"
