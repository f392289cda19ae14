#include "core/base/Text.h"

#include "tests/support/Testing.h"

namespace wheelhouse::testing {

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void cutsNeverSplitACharacter()
    {
        const QString text = u"a😀😀b😀"_s;
        for (qsizetype length = 0; length <= text.size() + 1; ++length) {
            for (const QStringView part : {textHead(text, length), textTail(text, length)}) {
                QVERIFY(part.isValidUtf16());
                QVERIFY(part.size() <= length && part.size() >= length - 1);
            }
        }
    }

    void hiddenCharactersAreSpeltOut()
    {
        QCOMPARE(revealHidden(u"ls\u202E a\u00A0b\r\n\t日本😀"),
                 u"ls<U+202E> a<U+00A0>b<U+000D>\n\t日本😀"_s);
    }

    void controlsCannotReachATerminal()
    {
        QCOMPARE(withoutControls(u"a\x1b[2J\u009B1m\a\r\nb"_s), u"a[2J1m\nb"_s);
    }

    void suggestsOnlyCloseNames()
    {
        const QStringList names{u"read_file"_s, u"exec"_s, u"list_dir"_s};
        QCOMPARE(nearestName(u"ReadFile"_s, names), u"read_file"_s);
        QCOMPARE(nearestName(u"exce"_s, names), u"exec"_s);
        QCOMPARE(nearestName(u"browser"_s, names), QString());
    }
};

const Registered<TextTest> textTest;

} // namespace wheelhouse::testing

#include "TextTest.moc"
