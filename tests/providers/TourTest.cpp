#include "core/providers/Models.h"
#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

/// The tour, through the real loop, gate and tools.
class TourTest : public QObject
{
    Q_OBJECT

    static QString startTour(Rig &rig)
    {
        rig.connectLink();
        return rig.must(u"tour.start"_s)["key"_L1].toString();
    }

    /// Returns the tour's last words.
    static QString answer(Rig &rig, const QString &decision)
    {
        const QJsonValue approval = rig.waitForApproval();
        const Reply resolved = rig.resolve(approval, decision);
        return resolved ? rig.waitForEnd(approval["request"_L1]["runId"_L1].toString())["text"_L1].toString()
                        : resolved.error().message;
    }

private slots:
    void asksOnceEvenOfATrustingUserAndShowsADiff()
    {
        Rig rig;
        rig.configure(trustAll);
        const QString session = startTour(rig);
        VERIFY_CONTAINS(answer(rig, u"allow-once"_s),
                        QRegularExpression(uR"((?s)You \*\*allowed.*\|---\|.*```bash)"_s));
        VERIFY_CONTAINS(messageFromJson(rig.history(session)[1].toObject()).text, "a fixed script"_L1);

        const QJsonArray calls = rig.must(u"tools.log"_s)["calls"_L1].toArray();
        QStringList states;
        for (const QJsonValue call : calls)
            states.prepend(call["tool"_L1].toString() + u':' + call["state"_L1].toString());
        QCOMPARE(states.join(u' '), u"write_file:done list_dir:done edit_file:done exec:done"_s);
        VERIFY_CONTAINS(calls[0]["output"_L1].toString(), "5 checklist.md"_L1);
        VERIFY_CONTAINS(calls[1]["details"_L1]["diff"_L1].toString(), "+- [x] Watch"_L1);
        QCOMPARE(rig.events(u"exec.approval.requested"_s).size(), 1);
        QVERIFY(rig.model.received().isEmpty());
    }

    void takesNoForAnAnswerAndOwnsUpToBeingAScript()
    {
        Rig rig;
        const QString session = startTour(rig);
        VERIFY_CONTAINS(answer(rig, u"deny"_s), "did not go through"_L1);
        QCOMPARE(rig.latestCall()["state"_L1].toString(), u"denied"_s);
        VERIFY_CONTAINS(rig.turn(u"Who are you?"_s, session)["text"_L1].toString(),
                        "cannot read or answer"_L1);
    }

    void endsWhenAToolItNeedsIsDenied()
    {
        Rig rig;
        rig.configure("tools: {deny: ['write_file']},");
        startTour(rig);
        QVERIFY(waitUntil([&rig] { return rig.streamed().contains("the tour ends here"_L1); }));
        QCOMPARE(rig.latestCall()["tool"_L1].toString(), u"write_file"_s);
    }

    void stopsInMidSentence()
    {
        Models models;
        std::stop_source stop;
        QString shown;
        const auto stopAtOnce = [&](const ReplyDelta &delta) {
            shown += delta.text;
            stop.request_stop();
        };
        const Message reply = await(models.complete({.model = tourModel}, stopAtOnce, stop.get_token()));
        QCOMPARE(reply.stopReason, StopReason::Aborted);
        QCOMPARE(reply.text, shown);
        QVERIFY(reply.toolCalls.isEmpty());
    }
};

const Registered<TourTest> tourTest;

} // namespace wheelhouse::testing

#include "TourTest.moc"
