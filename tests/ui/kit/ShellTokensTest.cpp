#include "app/desktop/approvals/ShellTokens.h"

#include "core/base/Text.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class ShellTokensTest : public QObject
{
    Q_OBJECT

    static QStringList textsOf(const QString &line, ShellToken::Kind kind)
    {
        QStringList texts;
        for (const ShellToken &token : shellTokens(line)) {
            if (token.kind == kind)
                texts.append(revealHidden(line).sliced(token.start, token.end - token.start));
        }
        return texts;
    }

private slots:
    void findsWhatTheShellWouldRun()
    {
        using enum ShellToken::Kind;
        const QString line = uR"x(echo 'rm a; b' "$(whoami)" && cat $HOME > x # ls)x"_s;
        QCOMPARE(textsOf(line, Program), QStringList({u"echo"_s, u"whoami"_s, u"cat"_s}));
        QCOMPARE(textsOf(line, Operator), QStringList({u"$("_s, u")"_s, u"&&"_s, u">"_s}));
        QCOMPARE(textsOf(line, Comment), QStringList{u"# ls"_s});
    }

    void hiddenCharactersAreLettersAndShiftNothing()
    {
        using enum ShellToken::Kind;
        const QString line = u"echo 😀\u00A0#a\u200B '<U+200B>'; rm b"_s;
        QCOMPARE(textsOf(line, Program), QStringList({u"echo"_s, u"rm"_s}));
        QCOMPARE(textsOf(line, Hidden), QStringList({u"<U+00A0>"_s, u"<U+200B>"_s}));
        QCOMPARE(textsOf(line, Comment), QStringList());
    }

    void tokensOfAnyLineLieInsideIt()
    {
        const QStringList pieces = u"a, ,\n,',\",$(,),`,&&,|,<<E,E,#,\\,${,},😀,\u200B,\r,if"_s.split(u',');
        QRandomGenerator random(4);
        for (int round = 0; round < 500; ++round) {
            QString line;
            for (int count = random.bounded(12); count > 0; --count)
                line += pieces[random.bounded(pieces.size())];
            for (const ShellToken &token : shellTokens(line))
                QVERIFY2(0 <= token.start && token.start < token.end
                             && token.end <= revealHidden(line).size(),
                         qPrintable(line));
        }
    }
};

const Registered<ShellTokensTest> shellTokensTest;

} // namespace wheelhouse::testing

#include "ShellTokensTest.moc"
