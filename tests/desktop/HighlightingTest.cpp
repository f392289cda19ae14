#include "app/desktop/markdown/Highlighting.h"

#include "tests/support/Testing.h"

namespace wheelhouse::testing {

class HighlightingTest : public QObject
{
    Q_OBJECT

    static QString withoutColours(QString markup)
    {
        return markup.remove(QRegularExpression(u"</?font[^>]*>"_s));
    }

private slots:
    void coloursChangeNoText_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language :
             u"C++ cpp Python py js typescript bash sh shell json yaml rust html sql"_s.split(u' '))
            QTest::newRow(qPrintable(language)) << language;
    }

    void coloursChangeNoText()
    {
        QFETCH(const QString, language);
        const QString code = u"{\"a\": 1} # <img src='x'> &amp;\n\n\tif (x) return \"%1 日本\";"_s;
        const QString light = highlightCode({.code = code, .language = language}).result();
        QVERIFY(light.contains("<font color"_L1));
        QCOMPARE(withoutColours(light), plainCodeMarkup(code));
        QVERIFY(light != highlightCode({.code = code, .language = language, .dark = true}).result());
    }

    void anUnknownLanguageStaysPlain()
    {
        QCOMPARE(highlightCode({u"if x"_s, u"no-such-language"_s}).result(), plainCodeMarkup(u"if x"_s));
    }

    void aPieceContinuesTheCommentBeforeIt()
    {
        const QString alone = highlightCode({u"return 1;"_s, u"c"_s}).result();
        const QString inComment = highlightCode({u"return 1;"_s, u"c"_s, u"/* a\n"_s}).result();
        QVERIFY(inComment.contains(">return 1;</font>"_L1));
        QVERIFY(alone != inComment);
    }
};

const Registered<HighlightingTest> highlightingTest;

} // namespace wheelhouse::testing

#include "HighlightingTest.moc"
