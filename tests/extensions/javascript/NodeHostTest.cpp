#include "tests/extensions/javascript/Hosted.h"
#include "tests/extensions/javascript/Samples.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class NodeHostTest : public QObject
{
    Q_OBJECT

private slots:
    void printingNeverReachesTheWire();
    void anyTextComesBackWhole();
    void unreadableDetailsDoNotCostTheResult();
    void abortReachesTheToolAndSparesTheProcess();
    void aBreakdownStopsOnlyItsPlugin_data();
    void aBreakdownStopsOnlyItsPlugin();
    void aToolThatSpinsIsStopped_data();
    void aToolThatSpinsIsStopped();
    void missingNodeIsExplained();
};

void NodeHostTest::printingNeverReachesTheWire()
{
    Hosted plugin;
    plugin.defineTools(samples::unrulyTools);
    QCOMPARE(plugin.call(u"chatter"_s).text, u"real"_s);
    QVERIFY(plugin.logs(u"from a child"_s));
    QCOMPARE(plugin.log.count(u"forged"_s), 2);
}

void NodeHostTest::anyTextComesBackWhole()
{
    Hosted plugin;
    plugin.defineTools(samples::unrulyTools);
    const QStringList pieces{u"\n"_s,     u"\r"_s,     u"\""_s, u"\\"_s, u"a"_s,
                             u"\u2028"_s, u"\u2029"_s, u"海"_s, u"😀"_s, QString(QChar(0))};
    QRandomGenerator random(5);
    for (int round = 0; round < 40; ++round) {
        QString text;
        for (int length = random.bounded(1 << (round % 18)); length >= 0; --length)
            text += pieces[random.bounded(pieces.size())];
        QCOMPARE(plugin.call(u"say"_s, toJsonText(QJsonObject{{u"input"_s, text}})).text, text);
    }
    QCOMPARE(plugin.call(u"half"_s).text, u"a\uFFFD"_s);
}

void NodeHostTest::unreadableDetailsDoNotCostTheResult()
{
    Hosted plugin;
    plugin.defineTools(samples::unrulyTools);
    const ToolResult result = plugin.call(u"deep"_s);
    QCOMPARE(result.text.count(u'['), 1100);
    QVERIFY(result.details.isEmpty());
}

void NodeHostTest::abortReachesTheToolAndSparesTheProcess()
{
    Hosted plugin;
    plugin.defineTools(samples::unrulyTools);
    const QString pid = plugin.call(u"pid"_s).text;
    const std::stop_source stop;
    QString progress;
    plugin.context.stop = stop.get_token();
    plugin.context.redactor = Redactor({u"hunter2-key"_s});
    plugin.context.onOutput = [&](const QString &text) {
        progress = text;
        stop.request_stop();
    };
    const Result<ToolResult> result = await(plugin.start(u"wait"_s));
    QVERIFY(!result);
    QCOMPARE(result.error().code, ErrorCode::Interrupted);
    QCOMPARE(progress, u"waiting with [secret removed]\n"_s);
    QVERIFY(plugin.logs(u"saw the abort"_s));

    plugin.context.stop = {};
    QCOMPARE(plugin.call(u"pid"_s).text, pid);
}

void NodeHostTest::aBreakdownStopsOnlyItsPlugin_data()
{
    QTest::addColumn<QString>("tool");
    QTest::addColumn<QString>("reason");
    QTest::newRow("crash") << u"crash"_s << u"code 7"_s;
    QTest::newRow("flood") << u"flood"_s << u"flooded"_s;
}

void NodeHostTest::aBreakdownStopsOnlyItsPlugin()
{
    const QFETCH(QString, tool);
    const QFETCH(QString, reason);
    Hosted plugin;
    Hosted other;
    plugin.defineTools(samples::unrulyTools);
    other.defineTools(samples::unrulyTools);
    const QString pid = plugin.call(u"pid"_s).text;
    const QString otherPid = other.call(u"pid"_s).text;

    const Result<ToolResult> result = await(plugin.start(tool));
    QVERIFY(!result);
    VERIFY_CONTAINS(result.error().message, reason);
    QCOMPARE(plugin.breakdowns.size(), 1);
    QVERIFY(plugin.call(u"pid"_s).text != pid);
    QCOMPARE(other.call(u"pid"_s).text, otherPid);
}

void NodeHostTest::aToolThatSpinsIsStopped_data()
{
    QTest::addColumn<bool>("isCancelled");
    QTest::newRow("at the time limit") << false;
    QTest::newRow("after a cancellation") << true;
}

void NodeHostTest::aToolThatSpinsIsStopped()
{
    const QFETCH(bool, isCancelled);
    Hosted plugin;
    plugin.setup.callTimeout = std::chrono::seconds(1);
    plugin.openCode(u"spin.mjs"_s, "export default {execute(_, c) { c.metadata({title: 'x'}); for (;;); }};");
    const std::stop_source stop;
    plugin.context.stop = stop.get_token();
    if (isCancelled)
        plugin.context.onOutput = [&](const QString &) { stop.request_stop(); };

    QVERIFY(!await(plugin.start(u"spin"_s)));
    QVERIFY(waitUntil([&] { return !plugin.runner->isRunning(); }));
    QCOMPARE(plugin.breakdowns.size(), 1);
    VERIFY_CONTAINS(plugin.breakdowns.first(), u"was stopped"_s);
}

void NodeHostTest::missingNodeIsExplained()
{
    Hosted plugin;
    plugin.setup.node = plugin.files.path(u"no-node"_s);
    plugin.defineTools({});
    VERIFY_CONTAINS(plugin.loadFailure(), u"Install Node.js 18"_s);
}

const Registered<NodeHostTest> nodeHostTest;

} // namespace wheelhouse::testing

#include "NodeHostTest.moc"
