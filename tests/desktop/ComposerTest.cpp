#include "app/desktop/sessions/Composer.h"

#include "tests/desktop/LiveRuntime.h"

namespace wheelhouse::testing {

class ComposerTest : public QObject
{
    Q_OBJECT

private slots:
    void refusedTextReturnsToItsOwnSession()
    {
        const QString unknown = u"agent:nobody:main"_s;
        LiveRuntime runtime;
        Composer composer(runtime.link);
        composer.open(unknown);
        composer.setText(u"First"_s);
        composer.send();
        composer.setText(u"Second"_s);
        composer.open(LiveRuntime::sessionKey);

        QVERIFY(waitUntil([&] { return composer.drafts().text(unknown) == "First\n\nSecond"_L1; }));
        QVERIFY(composer.text().isEmpty() && composer.problem().isEmpty());
        composer.open(unknown);
        VERIFY_CONTAINS(composer.problem(), "nobody"_L1);
    }

    void stopReturnsQueuedTextInOrder()
    {
        LiveRuntime runtime;
        runtime.model.hold();
        Composer composer(runtime.link);
        composer.open(LiveRuntime::sessionKey);
        for (const QString &text : {u"Running"_s, u"One"_s, u"Two"_s}) {
            composer.setText(text);
            composer.send();
        }
        composer.stop();
        QVERIFY(waitUntil([&] { return !composer.text().isEmpty(); }));
        QCOMPARE(composer.text(), "One\n\nTwo"_L1);
    }

    void unconfirmedTextOutlastsTheWindow()
    {
        LiveRuntime runtime;
        const QString folder = runtime.home.path(u"drafts"_s);
        {
            Composer composer(runtime.link);
            composer.drafts().setFolder(folder);
            composer.open(LiveRuntime::sessionKey);
            composer.setText(u"Saved 日本"_s);
            QVERIFY(waitUntil([&] { return QDir(folder).entryList({u"*.json"_s}).size() == 1; }));
            composer.send();
            composer.setText(u"Typed"_s);
        }
        Drafts drafts;
        drafts.setFolder(folder);
        QVERIFY(waitUntil([&] { return !drafts.text(LiveRuntime::sessionKey).isEmpty(); }));
        QCOMPARE(drafts.text(LiveRuntime::sessionKey), u"Saved 日本\n\nTyped"_s);
    }
};

const Registered<ComposerTest> composerTest;

} // namespace wheelhouse::testing

#include "ComposerTest.moc"
