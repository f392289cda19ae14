#include "core/base/Redactor.h"

#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class RedactorTest : public QObject
{
    Q_OBJECT

private slots:
    void masksEachLineOfALongSecretAndShortOnesWithDigits()
    {
        const Redactor redactor(
            {u"first-line-of-a-key\r\nsecond-line-of-a-key"_s, u"hunter2000"_s, u"not-needed"_s});
        QCOMPARE(redactor.redact(u"+first-line-of-a-key\n+second-line-of-a-key hunter2000 not-needed"_s),
                 u"+[secret removed]\n+[secret removed] [secret removed] not-needed"_s);
    }

    void leavesPlaceholdersAlone()
    {
        QCOMPARE(Redactor({u"ollama"_s}).redact(u"ollama run"_s), u"ollama run"_s);
    }

    void reachesIntoJson()
    {
        const Redactor redactor({u"sk-0123456789abc"_s});
        QCOMPARE(redactor.redactJson(json(R"({"a": [{"b": "x sk-0123456789abc"}], "n": 1})")).toObject(),
                 json(R"({"a": [{"b": "x [secret removed]"}], "n": 1})"));
    }

    void aStreamIsRedactedWhereverItIsCut()
    {
        const Redactor redactor({u"sk-sk-0123456789"_s, u"token-abcdefghij"_s});
        const QString text = u"sk-sk-sk-0123456789 token-abcdefghijtoken-abcdefghij sk-"_s;
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            QString shown;
            QString held;
            for (qsizetype at = 0; at < text.size();) {
                const QString piece = text.mid(at, random.bounded(1, 12));
                at += piece.size();
                held = redactor.redact(held + piece);
                const qsizetype ready = held.size() - redactor.undecidedTail(held);
                shown += held.first(ready);
                held.remove(0, ready);
            }
            QCOMPARE(shown + held, u"sk-[secret removed] [secret removed][secret removed] sk-"_s);
        }
    }
};

const Registered<RedactorTest> redactorTest;

} // namespace wheelhouse::testing

#include "RedactorTest.moc"
