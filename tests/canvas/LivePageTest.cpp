#include "tests/canvas/CanvasRig.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>
#include <QUdpSocket>

namespace wheelhouse::testing {
namespace {

// Both try ways out to the test's own ports. The first ends by leaving the page.
constexpr auto restlessPage = R"(
<link rel=preconnect href='http://127.0.0.1:%1'><link rel=prefetch href='http://127.0.0.1:%1/a'>
<img src='http://127.0.0.1:%1/b'><form action='http://127.0.0.1:%1/c'></form>
<script type=module>
const outside = 'http://127.0.0.1:%1/d', socket = new WebSocket('ws://127.0.0.1:%1');
await Promise.allSettled([fetch(outside), import(outside), new Promise(done => socket.onerror = done)]);
navigator.sendBeacon(outside); open(outside); document.forms[0].submit();
try { top.location = outside } catch {}
location = outside;
</script>)"_L1;
constexpr auto callingPage = R"(
<script type=module>
const peer = new RTCPeerConnection({iceServers: [{urls: 'stun:127.0.0.1:%1'}]});
peer.createDataChannel('e');
peer.setLocalDescription();
</script>)"_L1;
// Tries what no policy forbids, and reports on itself.
constexpr auto hintingPage = R"(
<link rel=preconnect href='http://127.0.0.1:%1'><iframe srcdoc=a></iframe>
<button onclick="this.innerHTML = '<b>works</b>'"></button>
<script>
const hint = `nk rel='preconnect' href='http://127.0.0.1:%1'`;
document.write('<li');
document.write(hint + '>');
document.head.insertAdjacentHTML('beforeend', `<LI${hint}>`);
const xml = `<x:li${hint} xmlns:x='${document.body.namespaceURI}'/>`;
document.head.append(new DOMParser().parseFromString(xml, 'text/xml').documentElement);
document.head.append(document.createElement('link'), document.createElement('iframe'));
onload = () => {
    document.querySelector('button').click();
    console.log(`Report: ${document.querySelector('body > button').textContent}, `
                + `${document.querySelectorAll('link, iframe').length} ways out, ${typeof RTCPeerConnection}`);
};
</script>)"_L1;

using LogCheck = std::function<bool(const QByteArray &)>;

/// Runs a browser in the scratch folder until `isOver` holds for its log.
bool runsUntil(const Scratch &files, const QString &program, const QStringList &arguments,
               const LogCheck &isOver)
{
    QProcess browser;
    browser.setProcessChannelMode(QProcess::MergedChannels);
    QProcessEnvironment environment;
    environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
    environment.insert(u"HOME"_s, files.path());
    browser.setProcessEnvironment(environment);
    browser.start(program, arguments);
    QByteArray log;
    const bool ended = waitUntil([&] { return isOver(log += browser.readAll()); });
    if (!ended)
        qWarning().noquote() << log;
    browser.terminate();
    return finishes(browser) && ended;
}

/// Shows the address in a plain Chromium, as a person would.
bool browsesUntil(const Scratch &files, const QString &address, const LogCheck &isOver,
                  const QStringList &options = {})
{
    return runsUntil(files, *Chromium::find({}),
                     options
                         + QStringList{u"--headless"_s, u"--no-sandbox"_s, u"--disable-gpu"_s,
                                       u"--enable-logging=stderr"_s, u"--allow-loopback-in-peer-connection"_s,
                                       u"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"_s,
                                       u"--user-data-dir="_s + files.path(u"profile"_s), address},
                     isOver);
}

LogCheck logs(const QByteArray &words)
{
    return [words](const QByteArray &log) { return log.contains(words); };
}

/// Also ends when the page is refused, and says so in `isRefused`.
LogCheck logsOrRefuses(const QByteArray &words, bool &isRefused)
{
    return [words, &isRefused](const QByteArray &log) {
        isRefused = log.contains("browser is too old");
        return isRefused || log.contains(words);
    };
}

int statusOf(const QString &address)
{
    QNetworkAccessManager network;
    const QNetworkReply *reply = network.get(QNetworkRequest(QUrl(address)));
    return waitUntil([reply] { return reply->isFinished(); })
               ? reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()
               : -1;
}

} // namespace

class LivePageTest : public QObject
{
    Q_OBJECT

private:
    /// Holds the host's port until it is closed.
    static QByteArray hostOn(QTcpServer &holder)
    {
        holder.listen(QHostAddress::LocalHost);
        return "canvasHost: {port: " + QByteArray::number(holder.serverPort()) + '}';
    }

    static QString served(CanvasRig &rig, const QString &page)
    {
        return rig.must(u"canvas.open"_s, CanvasRig::itemOf(rig.show(u"html"_s, page)))["url"_L1].toString();
    }

private slots:
    void servesOnlyThoseWhoKnowTheAddress()
    {
        QTcpServer holder;
        CanvasRig rig(hostOn(holder));
        const QString root = u"http://127.0.0.1:%1/"_s.arg(holder.serverPort());
        const QJsonValue shown = rig.show(u"html"_s, u"<p>Hello"_s);
        VERIFY_CONTAINS(shown["text"_L1].toString(), u"canvasHost.port"_s);
        holder.close();
        QCOMPARE(statusOf(root), 0);

        const QString address = rig.must(u"canvas.open"_s, CanvasRig::itemOf(shown))["url"_L1].toString();
        QCOMPARE(statusOf(address), 200);
        QCOMPARE(statusOf(root), 404);
        QCOMPARE(statusOf(root + CanvasRig::itemOf(shown)["id"_L1].toString()), 404);
        rig.must(u"canvas.delete"_s, CanvasRig::itemOf(shown));
        QCOMPARE(statusOf(address), 404);
        rig.configure("canvasHost: {enabled: false}");
        QVERIFY(waitUntil([&] { return statusOf(root) == 0; }));
    }

    void aPageRunsButReachesNothing()
    {
        SKIP_WITHOUT_CHROMIUM();
        QTcpServer holder;
        CanvasRig rig(hostOn(holder));
        QTcpServer tcp;
        QUdpSocket udp;
        QVERIFY(tcp.listen(QHostAddress::LocalHost) && udp.bind(QHostAddress::LocalHost));
        holder.close();
        const QString restless = restlessPage.arg(QString::number(tcp.serverPort()));
        const QString calling = callingPage.arg(QString::number(udp.localPort()));
        QVERIFY(browsesUntil(rig.files, served(rig, restless), logs("browser is too old"),
                             {u"--user-agent=Chrome/150.0"_s}));
        bool isRefused = false;
        QVERIFY(browsesUntil(rig.files, served(rig, restless), logsOrRefuses("'frame-src'", isRefused)));
        QVERIFY(!tcp.hasPendingConnections());
        if (isRefused)
            QSKIP("This Chromium is too old to be shown a live page.");
        QVERIFY(browsesUntil(rig.files, served(rig, calling), logs("RTCPeerConnection is not defined")));
        QVERIFY(!tcp.hasPendingConnections());
        QVERIFY(!udp.hasPendingDatagrams());

        // The same pages get out where the host does not serve them.
        QVERIFY(browsesUntil(
            rig.files, rig.files.write(u"page.html"_s, (calling + restless).toUtf8()),
            [&](const QByteArray &) { return tcp.hasPendingConnections() && udp.hasPendingDatagrams(); }));
    }

    void aPageReachesNothingInFirefox()
    {
        const QString firefox = QStandardPaths::findExecutable(u"firefox-esr"_s);
        if (firefox.isEmpty())
            QSKIP("Install firefox-esr.");
        QTcpServer holder;
        CanvasRig rig(hostOn(holder));
        QTcpServer tcp;
        QVERIFY(tcp.listen(QHostAddress::LocalHost));
        holder.close();
        rig.files.write(u"firefox/user.js"_s, "user_pref('devtools.console.stdout.content', true);"
                                              "user_pref('network.dns.disabled', true);");
        const auto shows = [&](const QString &address, const LogCheck &isOver) {
            return runsUntil(rig.files, firefox,
                             {u"--headless"_s, u"--profile"_s, rig.files.path(u"firefox"_s), address},
                             isOver);
        };
        const QString page = hintingPage.arg(QString::number(tcp.serverPort()));
        bool isRefused = false;
        QVERIFY(shows(served(rig, page), logsOrRefuses("Report: works, 0 ways out, undefined", isRefused)));
        QVERIFY(!tcp.hasPendingConnections());
        if (isRefused)
            QSKIP("This Firefox is too old to be shown a live page.");
        QVERIFY(shows(rig.files.write(u"page.html"_s, page.toUtf8()),
                      [&](const QByteArray &) { return tcp.hasPendingConnections(); }));
    }
};

const Registered<LivePageTest> livePageTest;

} // namespace wheelhouse::testing

#include "LivePageTest.moc"
