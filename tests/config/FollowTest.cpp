#include "core/base/Files.h"
#include "tests/config/ConfigRig.h"

#include <QSignalSpy>
#include <QTimer>

namespace wheelhouse::testing {

class FollowTest : public QObject
{
    Q_OBJECT

    static bool reachesPort(const ConfigRig &rig, int port)
    {
        return waitUntil([&] { return rig.settings().gateway.port == port; });
    }

    static QByteArray withPort(int port) { return "{gateway: {port: " + QByteArray::number(port) + "}}"; }

    /// Each change is followed by one last look, which would find the next edit without being told.
    static bool isIdle(const ConfigRig &rig)
    {
        return waitUntil(
            [&] { return std::ranges::none_of(rig.config->findChildren<QTimer *>(), &QTimer::isActive); });
    }

private slots:
    void followsEveryWayOfSaving()
    {
        const ConfigRig rig;
        QVERIFY(isIdle(rig));
        rig.write(withPort(1));
        QVERIFY(reachesPort(rig, 1));
        for (const int port : {2, 4}) {
            QVERIFY(isIdle(rig));
            VERIFY_OK(writeFile(rig.path(), withPort(port)));
            QVERIFY(reachesPort(rig, port));

            QVERIFY(isIdle(rig));
            QFile inPlace(rig.path());
            QVERIFY(inPlace.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
            inPlace.write(withPort(port + 1));
            QVERIFY(reachesPort(rig, port + 1));
        }
    }

    void followsIncludesAndLinks()
    {
        const ConfigRig rig("{$include: 'later/a'}");
        const QString target = rig.scratch.write(u"dotfiles/a"_s, withPort(1));
        QVERIFY(isIdle(rig));
        QVERIFY(QDir().mkpath(rig.path(u"later"_s)) && QFile::link(target, rig.path(u"later/a"_s)));
        QVERIFY(reachesPort(rig, 1));
        QVERIFY(isIdle(rig));
        VERIFY_OK(writeFile(target, withPort(2)));
        QVERIFY(reachesPort(rig, 2));
    }

    void keepsTheLastGoodConfig()
    {
        ConfigRig rig(withPort(1));
        const QSignalSpy changes(&*rig.config, &Config::changed);
        rig.write("{gateway: {port: 2");
        QVERIFY(waitUntil([&] { return changes.size() == 1; }));
        VERIFY_CONTAINS(rig.config->problem(), u"never closed"_s);
        VERIFY_OK(rig.config->usable());
        QCOMPARE(rig.settings().gateway.port, 1);

        rig.write(withPort(3));
        QVERIFY(reachesPort(rig, 3));
        QCOMPARE(rig.config->problem(), QString());
    }

    void aFileThatVanishesLiftsNoRule()
    {
        ConfigRig rig("{tools: {exec: {security: 'deny'}}}", {{u"empty"_s, ""}});
        for (const QByteArray &text : {""_ba, "{$include: 'empty'}"_ba}) {
            rig.write(text);
            rig.config->refresh();
            QCOMPARE(rig.permissions().security, ExecSecurity::Deny);
        }
        QVERIFY(QFile::remove(rig.path()));
        rig.config->refresh();
        QCOMPARE(rig.permissions().security, ExecSecurity::Deny);
        VERIFY_CONTAINS(rig.config->problem(), u"empty or gone"_s);
    }

    void tellsOfItsOwnSaveOnce()
    {
        ConfigRig rig("{}");
        const QSignalSpy changes(&*rig.config, &Config::changed);
        VERIFY_OK(rig.set(u"gateway.port"_s, 1));
        QCOMPARE(rig.settings().gateway.port, 1);
        VERIFY_OK(rig.set(u"gateway.port"_s, 1));
        QVERIFY(isIdle(rig));
        QCOMPARE(changes.size(), 1);
    }
};

const Registered<FollowTest> followTest;

} // namespace wheelhouse::testing

#include "FollowTest.moc"
