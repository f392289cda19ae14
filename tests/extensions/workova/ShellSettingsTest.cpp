#include "core/extensions/process/RunOnce.h"
#include "core/extensions/workova/FilledProgram.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class ShellSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aValueStaysTextWhateverSurroundsIt();
    void findsTheScriptBehindOptionsAndWrappers();
    void keepsAValueOutOfTheCommandLine();
    void refusesAValueThatTheScriptWouldEvaluate_data();
    void refusesAValueThatTheScriptWouldEvaluate();
};

namespace {

/// Shell text with `@` for the setting, and what it must print.
struct Surrounding
{
    const char *script;
    const char *printed;
};

constexpr auto surroundings = std::to_array<Surrounding>({
    {R"(printf '[%s]' @)", "[@]"},
    {R"(printf '[%s]' a@b@)", "[a@b@]"},
    {R"(printf '[%s]' "it's @")", "[it's @]"},
    {R"(printf '[%s]' 'say "@" $x')", R"([say "@" $x])"},
    {R"(printf '[%s]' $'\'@\t')", "['@\t]"},
    {R"(printf '[%s]' "\"@" \'@)", R"(["@]['@])"},
    {R"(printf '[%s]' "$@" $@ '$@')", "[$@][$@][$@]"},
    {R"(printf '[%s]' "a\@" 'a\@' \@)", R"([a\@][a\@][@])"},
    {R"x(printf '[%s]' "$(printf '%s.' @ '@' "@")@")x", "[@.@.@.@]"},
    {R"(printf '[%s]' "`printf '%s.' @ '@' $@`@")", "[@.@.$@.@]"},
    {R"(printf '[%s]' "${none:-@}" ${none:-@} "${none:-'@'}" ${none:-'@'})", "[@][@]['@'][@]"},
    {R"x(printf '[%s]' "$(case a in a) printf %s. '@';; esac)@")x", "[@.@]"},
    {R"(v=@; (printf '[%s]' "$v" a#@))", "[@][a#@]"},
    {"# don't print @\nprintf '[%s]' @", "[@]"},
    {R"(v=$$@; printf '[%s]' "${v#$$}")", "[@]"},
    {"cat <<< @", "@\n"},
    {"cat <<END\n'@' \"@\" $(printf %s. '@')\nEND\nprintf %s @", "'@' \"@\" @.\n@"},
    {"cat <<'END'\n$x `y` \\@ $@ it's\nEND\nprintf %s @", "$x `y` \\@ $@ it's\n@"},
    {"cat <<-A; cat <<\"B\"\n\t@\n\tA\n$@\nB", "@\n$@\n"},
});

QString randomValue(QRandomGenerator &random)
{
    static const QStringList pieces =
        uR"x('~"~`~\~$~ ~;~&~|~*~?~#~!~(~)~{~}~<~>~-n~%s~世~$HOME~$(touch ran)~`touch ran`~; touch ran;~'; touch ran; '~"; touch ran; "~{{config.v}}~END~WHEELHOUSE_END_OF_TEXT)x"_s
            .split(u'~')
        + QStringList{u"\n"_s, u"\t"_s, u"\nEND\ntouch ran\n"_s};
    QString value;
    for (int count = random.bounded(6); count > 0; --count)
        value += pieces[random.bounded(pieces.size())];
    return value;
}

Result<QString> printedBy(QStringList words, const QJsonValue &value)
{
    words.replaceInStrings(u"@"_s, u"{{config.v}}"_s);
    const Scratch files;
    const Program program{words, childEnvironment({}), files.path()};
    return withSettings(program, {{u"v"_s, value}})
        .and_then([](const Program &filled) { return await(runOnce(filled, std::chrono::minutes(1), {})); })
        .transform([&files](const FinishedRun &run) {
            return files.has(u"ran"_s) ? u"The value ran."_s : QString::fromUtf8(run.output + run.errors);
        });
}

Result<QString> printedByBash(const QString &script, const QJsonValue &value)
{
    return printedBy({u"bash"_s, u"-c"_s, script}, value);
}

} // namespace

void ShellSettingsTest::aValueStaysTextWhateverSurroundsIt()
{
    QRandomGenerator random(2);
    for (std::size_t round = 0; round < 12 * surroundings.size(); ++round) {
        const QString value = randomValue(random);
        QString script;
        QString expected;
        for (const std::size_t index :
             {round, std::size_t{random.generate()}, std::size_t{random.generate()}}) {
            const Surrounding &surrounding = surroundings[index % surroundings.size()];
            script += QString::fromUtf8(surrounding.script) + u'\n';
            expected += QString::fromUtf8(surrounding.printed).replace(u'@', value);
        }
        const Result<QString> printed = printedByBash(script, value);
        VERIFY_OK(printed);
        QVERIFY2(*printed == expected, qPrintable(u"%1 with <%2> gave\n%3"_s.arg(script, value, *printed)));
    }
}

void ShellSettingsTest::findsTheScriptBehindOptionsAndWrappers()
{
    const QString value = u"'; touch ran; '"_s;
    for (const QString &start :
         {u"sh -c"_s, u"/bin/bash -euo pipefail -c"_s, u"env A=1 bash --norc -ec"_s, u"bash -c -e --"_s}) {
        QCOMPARE(
            *printedBy(start.split(u' ') + QStringList{uR"(printf %s '@' "$1")"_s, u"name"_s, u"@"_s}, value),
            value + value);
    }
    QCOMPARE(*printedBy({u"printf"_s, u"%s"_s, u"--key=@"_s}, value), u"--key="_s + value);
}

void ShellSettingsTest::keepsAValueOutOfTheCommandLine()
{
    const auto program = withSettings({{u"bash"_s, u"-c"_s, u"use {{ config.a.key }}"_s}},
                                      json(R"({"a": {"key": "hunter2"}})"));
    QVERIFY(!program->arguments.join(u' ').contains(u"hunter2"));
    QCOMPARE(program->environment.values(), QByteArrayList{"hunter2"});
}

void ShellSettingsTest::refusesAValueThatTheScriptWouldEvaluate_data()
{
    QTest::addColumn<QString>("script");
    for (const char *script :
         {"echo $((@ + 0))", "n=@; echo $((n))", "[[ @ -eq 7 ]] && echo 7", "let n=@; echo $n",
          "a[@]=1; echo ${!a[*]}", "eval echo @", "bash -c 'echo @'", "echo echo @ | sh"})
        QTest::newRow(script) << QString::fromUtf8(script);
}

void ShellSettingsTest::refusesAValueThatTheScriptWouldEvaluate()
{
    QFETCH(QString, script);
    QCOMPARE(*printedByBash(script, 7), u"7\n");
    const Result<QString> refused = printedByBash(script, u"x[$(touch ran)]"_s);
    QVERIFY(!refused);
    VERIFY_CONTAINS(refused.error().message, u"the setting v");
}

const Registered<ShellSettingsTest> shellSettingsTest;

} // namespace wheelhouse::testing

#include "ShellSettingsTest.moc"
