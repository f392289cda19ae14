#include "app/desktop/kit/Desktop.h"
#include "app/desktop/kit/DiffModel.h"
#include "app/desktop/kit/Engine.h"
#include "app/desktop/kit/OutputTail.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/Testing.h"
#include "tests/ui/kit/FakeClient.h"

#include <QNetworkReply>
#include <QSignalSpy>

namespace wheelhouse::testing {

/// What models and programs write, on its way to the screen.
class UntrustedTextTest : public QObject
{
    Q_OBJECT

    static QString tailOf(const QString &output, int lines)
    {
        OutputTail tail;
        tail.setProperty("maximumLines", lines);
        tail.setProperty("source", output);
        return tail.property("text").toString();
    }

private slots:
    void theEngineLoadsNothingFromTheNetwork()
    {
        const ScriptedModel server;
        FakeClient client;
        const Engine engine(client);
        const QNetworkReply *reply =
            engine.networkAccessManager()->get(QNetworkRequest(QUrl(server.baseUrl())));
        QSignalSpy finished(reply, &QNetworkReply::finished);
        QVERIFY(finished.wait());
        QCOMPARE(reply->error(), QNetworkReply::ProtocolUnknownError);
        QVERIFY(server.received().isEmpty());
    }

    void onlyWebAndMailLinksOpen()
    {
        for (const QString &link : {u"file:///nowhere"_s, u"javascript:0"_s, u"/nowhere"_s, u"qrc:/x"_s})
            QVERIFY2(!Desktop::openLink(link), qPrintable(link));
    }

    void outputReadsAsOnATerminal()
    {
        QCOMPARE(tailOf(u"\x1b[31mred\x1b[0m\r\n10%\r100%\n"_s, 5), u"red\n100%"_s);
        QCOMPARE(tailOf(u"1\n2\n3\n"_s, 2), u"2\n3"_s);
        QCOMPARE_LT(tailOf(QString(1'000'000, u'x'), 10).size(), 2000);
    }

    void aChangedLineCannotPassForAFileHeader()
    {
        DiffModel model;
        model.setProperty("limit", 10);
        model.setProperty("diff", u"--- a/f\n+++ b/f\n@@ -3 +3 @@\n--- old\n+++ new\u202e\n"_s);
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            const auto field = [&](const char *role) {
                return model.index(row).data(model.roleNames().key(role));
            };
            rows.append(u"%1 %2"_s.arg(field("kind").toInt()).arg(field("content").toString()));
        }
        QCOMPARE(rows, QStringList({u"3 f"_s, u"2 -- old"_s, u"1 ++ new<U+202E>"_s}));
    }
};

const Registered<UntrustedTextTest> untrustedTextTest;

} // namespace wheelhouse::testing

#include "UntrustedTextTest.moc"
