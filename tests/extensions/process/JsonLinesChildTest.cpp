#include "core/extensions/process/JsonLinesChild.h"

#include "tests/runtime/Rig.h"

#include <QSignalSpy>

namespace wheelhouse::testing {

class JsonLinesChildTest : public QObject
{
    Q_OBJECT

private slots:
    void startsOnFirstUseAndMatchesAnswersById();
    void keepsAnswersApartFromAllElse();
    void carriesMoreThanAPipeHolds();
    void breaksDownAndStartsAgain_data();
    void breaksDownAndStartsAgain();
    void cancellingLeavesItRunning();
    void takesWhatItStartedWithIt();
    void namesAMissingProgram();
};

namespace {

constexpr std::chrono::minutes ampleTime{1};

/// `answer` replies to the line that was read last, with the fields that it is given.
Program answeringScript(const QString &text)
{
    const QString prelude =
        uR"(answer() { [[ $line =~ \"id\":([0-9]+) ]]; echo "{\"id\":${BASH_REMATCH[1]}$1}"; };)"_s;
    return {{u"bash"_s, u"-c"_s, prelude + text}, childEnvironment({})};
}

} // namespace

void JsonLinesChildTest::startsOnFirstUseAndMatchesAnswersById()
{
    JsonLinesChild child(
        answeringScript(uR"(read a; read b; line=$b; answer ',"n":2'; line=$a; answer ',"n":1'; cat)"_s));
    QVERIFY(!child.isRunning());
    auto first = child.request({}, ampleTime, {});
    auto second = child.request({}, ampleTime, {});
    QCOMPARE(await(std::move(first))->object.value("n"_L1), 1);
    QCOMPARE(await(std::move(second))->object.value("n"_L1), 2);
    QVERIFY(child.isRunning());
}

void JsonLinesChildTest::keepsAnswersApartFromAllElse()
{
    JsonLinesChild child(
        answeringScript(uR"(read line; answer ',"from":"stderr"' >&2; echo banner; answer ',"method":"ask"'
        printf '{"id":'; printf '1,"z":1,"a":2}\r\n'; cat)"_s));
    const QSignalSpy log(&child, &JsonLinesChild::logged);
    const QSignalSpy received(&child, &JsonLinesChild::received);
    QCOMPARE(await(child.request({}, ampleTime, {}))->text.trimmed(), R"({"id":1,"z":1,"a":2})");
    QVERIFY(waitUntil([&log] { return log.size() == 2; }));
    QVERIFY(log.contains(QVariantList{u"banner"_s}));
    QCOMPARE(received.size(), 1);
}

void JsonLinesChildTest::carriesMoreThanAPipeHolds()
{
    JsonLinesChild child({{u"cat"_s}, childEnvironment({})});
    const QString text(3'000'000, u'世');
    QVERIFY(await(child.request({{u"text"_s, text}}, ampleTime, {}))->object.value("text"_L1) == text);
}

void JsonLinesChildTest::breaksDownAndStartsAgain_data()
{
    QTest::addColumn<QString>("fault");
    QTest::addColumn<QString>("reason");
    QTest::newRow("crash") << u"printf 'out of cheese' >&2; exit 3"_s << u"code 3.\nout of cheese"_s;
    QTest::newRow("quiet exit") << u"exit"_s << u"code 0"_s;
    QTest::newRow("hang") << u"tail -f /dev/null"_s << u"did not answer"_s;
    QTest::newRow("many lines") << u"yes"_s << u"flooded"_s;
    QTest::newRow("many messages") << u"yes {}"_s << u"flooded"_s;
    QTest::newRow("many errors") << u"yes >&2"_s << u"flooded"_s;
    QTest::newRow("endless line") << u"cat /dev/zero"_s << u"more than 16 MB"_s;
}

void JsonLinesChildTest::breaksDownAndStartsAgain()
{
    QFETCH(QString, fault);
    QFETCH(QString, reason);
    JsonLinesChild child(answeringScript(
        uR"(while read line; do [[ $line = *fail* ]] && { %1; }; answer ",\"pid\":$$"; done)"_s.arg(fault)));
    const QSignalSpy breakdowns(&child, &JsonLinesChild::brokeDown);
    const qint64 pid = await(child.request({}, ampleTime, {}))->object.value("pid"_L1).toInteger();

    const auto limit = fault.startsWith(u"tail") ? std::chrono::milliseconds(20) : ampleTime;
    auto failing = child.request({{u"fail"_s, true}}, limit, {});
    auto bystander = child.request({}, ampleTime, {});
    const Result<JsonReply> failed = await(std::move(failing));
    QVERIFY(!failed);
    VERIFY_CONTAINS(failed.error().message, reason);
    QVERIFY(!await(std::move(bystander)));
    QCOMPARE(breakdowns.size(), 1);
    QVERIFY(waitUntil([pid] { return !isAlive(pid); }));
    VERIFY_OK(await(child.request({}, ampleTime, {})));
}

void JsonLinesChildTest::cancellingLeavesItRunning()
{
    JsonLinesChild child(answeringScript(u"read ignored; while read line; do answer; done"_s));
    const QSignalSpy cancelled(&child, &JsonLinesChild::cancelled);
    const std::stop_source stop;
    auto waiting = child.request({}, ampleTime, stop.get_token());
    stop.request_stop();
    QCOMPARE(await(std::move(waiting)).error().code, ErrorCode::Interrupted);
    QCOMPARE(cancelled.value(0), QVariantList{1});
    VERIFY_OK(await(child.request({}, ampleTime, {})));
}

void JsonLinesChildTest::takesWhatItStartedWithIt()
{
    qint64 pid = 0;
    {
        JsonLinesChild child(
            answeringScript(uR"(tail -f /dev/null & read line; answer ",\"pid\":$!"; wait)"_s));
        pid = await(child.request({}, ampleTime, {}))->object.value("pid"_L1).toInteger();
        QVERIFY(isAlive(pid));
    }
    QVERIFY(waitUntil([pid] { return !isAlive(pid); }));
}

void JsonLinesChildTest::namesAMissingProgram()
{
    JsonLinesChild child({{u"no-such-program"_s}, childEnvironment({})});
    VERIFY_CONTAINS(await(child.request({}, ampleTime, {})).error().message,
                    u"no-such-program: it is not installed");
}

const Registered<JsonLinesChildTest> jsonLinesChildTest;

} // namespace wheelhouse::testing

#include "JsonLinesChildTest.moc"
