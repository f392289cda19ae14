#include "core/policy/shell/Expansion.h"
#include "tests/policy/PolicyRig.h"

#include <QProcess>
#include <QRandomGenerator>

namespace wheelhouse::testing {
namespace {

QStringList alternatives(const char *text)
{
    return QString::fromUtf8(text).split(u'¦');
}

// In a form, @ stands for a simple command, % for any script, and ^ for a script as one quoted word.
const QStringList harmlessPrefixes =
    alternatives("timeout 5 @¦timeout -k 1 -- 5 @¦nice @¦nice -n5 @¦env @¦stdbuf -oL @");
const QStringList otherPrefixes = alternatives(
    "sudo -u nobody @¦env A=1 @¦xargs -0 @¦nohup @¦setsid -f @¦flock -w 1 lock @¦ionice -c 3 @¦env -i @");
const QStringList harmlessForms =
    alternatives("( % )¦{ %\n}¦ls && %¦ls; %¦ls\n%¦ls | ( % )¦# note\n%¦bash -c ^¦"
                 "if ls; then %\nfi¦( % ) 2>&1¦nice bash -ec ^");
const QStringList otherForms = alternatives(
    "echo $( %\n)¦echo \"a $( %\n)\"¦cat <( %\n)¦x=$( %\n)¦echo ${x:-$( %\n)}¦eval ^¦sh -c ^¦su -c ^¦"
    "f() { %\n}¦for x in a; do %\ndone¦case a in a) %\n;; esac¦find . -exec sh -c ^ ';'¦bash <<< ^");

class LineMaker
{
public:
    explicit LineMaker(quint32 seed)
        : m_random(seed)
    {}

    int below(int limit) { return m_random.bounded(limit); }
    QString pick(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }

    /// The same words, with each letter quoted in some way.
    QString respell(const QString &command)
    {
        static const QStringList spellings = alternatives("@¦@¦@¦@¦@¦'@'¦\"@\"¦\\@¦@''¦$'@'");
        QString line;
        for (const QChar letter : command)
            line +=
                letter == u' ' ? pick(alternatives(" ¦  ¦\t¦ \\\n ")) : pick(spellings).replace(u'@', letter);
        return line;
    }

    QString wrap(QString line, const QStringList &prefixes, const QStringList &forms)
    {
        for (int count = below(3); count > 0; --count)
            line = pick(prefixes).replace(u'@', line);
        for (int count = below(4); count > 0; --count) {
            QString form = pick(forms);
            line = form.contains(u'^') ? form.replace(u'^', quoteWord(line)) : form.replace(u'%', line);
        }
        return line;
    }

    QString jumble(const QStringList &pieces, int most)
    {
        QString line;
        for (int count = 1 + below(most); count > 0; --count)
            line += pick(pieces);
        return line;
    }

private:
    QRandomGenerator m_random;
};

/// Lines that the policy allows although they hold the word "other". They name only made-up programs.
QStringList allowedJumbles(const PolicyRig &rig, const QStringList &morePieces)
{
    const QStringList pieces =
        morePieces
        + alternatives(" ¦ ¦ ¦okay¦okay ¦other¦ other¦\n¦;¦&&¦|¦&¦'¦\"¦\\¦\\\n¦#¦$¦$'¦`¦(¦)¦{¦}¦,¦<¦>¦"
                       "2>&1¦<<E¦<<'E'¦\nE\n¦<<<¦!¦=¦\r¦\t¦[¦]");
    const Policy policy = rig.policy();
    LineMaker maker(4);
    QStringList allowed;
    while (allowed.size() < 300) {
        const QString line = u"okay "_s + maker.jumble(pieces, 10);
        if (line.contains("other"_L1) && policy.decide(rig.running(line)).decision == Decision::Allow)
            allowed += line;
    }
    return allowed;
}

/// Gives the lines to a bash that can find no program, and reports the names that it looks for and that meet
/// the condition.
QString strayCommands(const PolicyRig &rig, const QStringList &lines, const QString &condition)
{
    QString script =
        u"PATH=none; exec 9>&1\n"
        "command_not_found_handle() { [ \"$1\" %1 ] && echo \"$1 in: $line\" >&9; return 0; }\n"_s.arg(
            condition);
    for (const QString &line : lines)
        script += u"line=%1; (eval \"$line\"; wait) </dev/null &>/dev/null\n"_s.arg(quoteWord(line));
    QProcess bash;
    bash.setWorkingDirectory(rig.workspace);
    bash.start(u"bash"_s,
               {u"--noprofile"_s, u"--norc"_s, rig.scratch.write(u"script"_s, script.toUtf8() + "exit 7")});
    if (!bash.waitForFinished(300'000) || bash.exitCode() != 7)
        return u"Bash did not reach the end of the script."_s;
    return QString::fromUtf8(bash.readAllStandardOutput());
}

} // namespace

class PropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void aDeniedCommandStaysDenied()
    {
        PolicyRig rig;
        rig.useSampleRules();
        rig.settings.security = ExecSecurity::Full;
        const Policy policy = rig.policy();
        LineMaker maker(1);
        for (int round = 0; round < 3000; ++round) {
            const QString command = maker.pick(alternatives("rm x¦/bin/rm -r x¦git push origin --force"));
            const QString line = maker.wrap(maker.respell(command), harmlessPrefixes + otherPrefixes,
                                            harmlessForms + otherForms);
            QVERIFY2(policy.decide(rig.running(line)).decision == Decision::Deny, qPrintable(line));
        }
    }

    void anAllowedCommandStaysAllowed()
    {
        PolicyRig rig;
        rig.useSampleRules();
        const Policy policy = rig.policy();
        LineMaker maker(2);
        for (int round = 0; round < 2000; ++round) {
            const QString command = maker.pick(alternatives("npm test¦git log -n 5"));
            const QString line = maker.wrap(maker.respell(command), harmlessPrefixes, harmlessForms);
            QVERIFY2(policy.decide(rig.running(line)).decision == Decision::Allow, qPrintable(line));
        }
    }

    void afterAlwaysTheSameLinePasses()
    {
        const QStringList commands = alternatives(
            "make¦npm run x¦git commit¦cat¦find .¦sed -i¦./run.sh¦python3 x.py¦cp¦sort¦'a=b'¦'*'");
        const QStringList arguments =
            alternatives(" x¦ *¦ '*'¦ ''¦ \"it's\"¦ 'a\nb'¦ ~/x¦ {a,b}¦ -delete¦ -o¦ é¦ AGENTS.md¦"
                         " ../../outside/secret.txt¦ > out¦ < /etc/hostname¦ 2>&1¦ '#'¦ a=b");
        PolicyRig rig;
        rig.ask({u"git push *"_s});
        const Policy policy = rig.policy();
        LineMaker maker(3);
        int offers = 0;
        for (int round = 0; round < 1000; ++round) {
            const QString line = maker.wrap(
                maker.pick(commands) + maker.jumble(arguments, 3), harmlessPrefixes + otherPrefixes,
                harmlessForms + alternatives("cd src && %¦cd ../../outside; %¦make; %"));
            const Verdict verdict = policy.decide(rig.running(line));
            if (verdict.always.isEmpty())
                continue;
            ++offers;
            for (const WiderChoice &choice : verdict.wider + QList<WiderChoice>{{.grants = verdict.always}}) {
                rig.grants = choice.grants;
                QVERIFY2(rig.run(line).decision == Decision::Allow, qPrintable(line));
            }
        }
        QVERIFY(offers > 700);
    }

    void bashRunsNothingElseInAnAllowedLine()
    {
        PolicyRig rig;
        rig.allow({u"okay *"_s});
        QCOMPARE(strayCommands(rig, allowedJumbles(rig, {}), u"!= okay"_s), QString());
        QCOMPARE(QDir(rig.workspace).entryList(QDir::Files), QStringList{u"notes.txt"_s});
    }

    void bashRunsNoDeniedCommandUnderFullSecurity()
    {
        PolicyRig rig;
        rig.settings.security = ExecSecurity::Full;
        rig.deny({u"other *"_s});
        const QStringList expansions =
            alternatives("$(¦$(other)¦`other`¦${x:-¦${x#¦$((¦))¦((¦[[ ¦ ]]¦<(¦x=¦x=(");
        QCOMPARE(strayCommands(rig, allowedJumbles(rig, expansions), u"= other"_s), QString());
    }

    void anyTextGetsAVerdictWithAReason()
    {
        const QStringList pieces = alternatives(" ¦ "
                                                "¦ls¦\n¦;¦;;¦&&¦|¦'¦\"¦\\¦#¦$¦$(¦${¦$((¦$[¦$'¦`¦(¦((¦)¦))¦{¦}"
                                                "¦,¦..¦<¦>¦<(¦<<¦<<-¦E¦<<<¦!¦=¦=(¦[¦[[¦]]¦]¦*¦~¦/¦😀¦"
                                                "for ¦case ¦ in ¦do ¦done¦esac¦if ¦then ¦fi¦sh -c ¦env ¦find "
                                                "-exec ¦xargs -I¦git -C¦cd ¦sed -e¦-¦--¦''");
        PolicyRig rig;
        rig.useSampleRules();
        const Policy policy = rig.policy();
        LineMaker maker(5);
        for (int round = 0; round < 5000; ++round) {
            const QString line = maker.jumble(pieces, 12);
            QVERIFY2(!policy.decide(rig.running(line)).reasons.isEmpty(), qPrintable(line));
        }
    }
};

const Registered<PropertiesTest> propertiesTest;

} // namespace wheelhouse::testing

#include "PropertiesTest.moc"
