#include "tests/ui/bench/Stage.h"

#include "core/history/MessageIndex.h"
#include "core/store/Store.h"
#include "tests/ui/harness/ItemTree.h"

namespace wheelhouse::testing {

namespace {

QString keyOf(const QString &session)
{
    return "agent:main:"_L1 + session;
}

void storeSession(Database &database, const QString &session, int length)
{
    const QString key = keyOf(session);
    SessionStore(database).save(
        {.key = key, .id = key, .agentId = u"main"_s, .updatedAt = -length, .messageCount = length});
    for (int seq = 1; seq <= length; ++seq) {
        const bool asks = seq % 2 == 1;
        const QString words = asks ? u" What does the next step of the plan need?"_s
                                   : u" It needs **two** things.\n\nFirst run `make`, then read its log. "_s
                                         + u"The rest can wait until the tests have passed. "_s.repeated(4);
        const Message message{.role = asks ? Role::User : Role::Assistant,
                              .text = Stage::markOf(length - seq) + words,
                              .seq = seq};
        database.write("INSERT INTO messages VALUES (?, ?, ?)"_ba, {key, seq, toJsonText(toJson(message))});
    }
}

void fillStore(const Locations &locations, int longLength)
{
    QDir().mkpath(locations.stateDir);
    const std::unique_ptr<Database> database = Database::open(locations.inState(u"wheelhouse.db"_s)).value();
    storeSession(*database, u"blank"_s, 0);
    storeSession(*database, u"short"_s, Stage::shortLength);
    storeSession(*database, u"long"_s, longLength);
    require(database->commit().has_value(), "storing the sessions");
    for (MessageIndex index(*database); !index.advance().value();)
        continue;
}

} // namespace

Stage::Stage(int longLength)
{
    const QString config = uR"({
        gateway: {port: 0},
        agents: {defaults: {workspace: "%1", model: "test/scripted"}},
        models: {providers: {
            test: {api: "openai-completions", baseUrl: "%2", models: [{id: "scripted", contextWindow: 1000000}]},
            llamacpp: {baseUrl: "%2/absent"}, lmstudio: {baseUrl: "%2/absent"}, ollama: {baseUrl: "%2/absent"}}}})"_s;
    QDir().mkpath(home.path(u"work"_s));
    const Locations locations{
        home.write(u"wheelhouse.json"_s, config.arg(home.path(u"work"_s), model.baseUrl()).toUtf8()),
        home.path(u"state"_s)};
    fillStore(locations, longLength);

    m_host = std::make_unique<WindowHost>(locations);
    require(m_host->open(), "opening the window");
    QObject::connect(window(), &QQuickWindow::frameSwapped, window(), [this] {
        const double work = threadMs();
        frames.append({wallMs(), work - std::exchange(m_workAtLastFrame, work)});
    });
    window()->requestActivate();
    call(u"status"_s, {});
    settle();
}

QString Stage::markOf(int fromEnd)
{
    return u"Message %1 from the end."_s.arg(fromEnd);
}

QJsonValue Stage::call(const QString &method, const QJsonObject &params)
{
    const Reply reply = await(client().request(method, params));
    if (!reply)
        qFatal("%s: %s", qPrintable(method), qPrintable(reply.error().message));
    return *reply;
}

void Stage::send(const QString &session, const QString &message)
{
    const qsizetype asked = model.received().size();
    call(u"chat.send"_s, {{u"sessionKey"_s, keyOf(session)},
                          {u"message"_s, message},
                          {u"idempotencyKey"_s, QUuid::createUuid().toString()}});
    require(waitUntil([&] { return model.received().size() > asked; }), "asking the model");
}

void Stage::openSession(const QString &session) const
{
    QMetaObject::invokeMethod(window()->property("sessions").value<QObject *>(), "open",
                              Q_ARG(QString, keyOf(session)));
}

QList<QQuickItem *> Stage::items(const QString &name) const
{
    QList<QQuickItem *> found = visibleItems(window()->contentItem());
    found.removeIf([&name](const QQuickItem *item) { return !item->objectName().startsWith(name); });
    return found;
}

bool Stage::shows(const QString &text) const
{
    return std::ranges::any_of(visibleItems(window()->contentItem()),
                               [&text](const QQuickItem *item) { return textOf(item).contains(text); });
}

double Stage::frameWith(const QString &text)
{
    std::optional<double> shownAt;
    const QObject watch;
    QObject::connect(window(), &QQuickWindow::frameSwapped, &watch, [&] {
        if (!shownAt && shows(text))
            shownAt = frames.last().at;
    });
    window()->update();
    require(waitUntil([&shownAt] { return shownAt.has_value(); }), qPrintable(text));
    return shownAt.value_or(0);
}

void Stage::nextFrame()
{
    const qsizetype drawn = frames.size();
    window()->update();
    require(waitUntil([&] { return frames.size() > drawn; }), "a frame");
}

void Stage::settle(int quietMs)
{
    const QDeadlineTimer patience(20'000);
    for (qsizetype drawn = -1; std::exchange(drawn, frames.size()) != frames.size(); runFor(quietMs))
        require(!patience.hasExpired(), "coming to rest");
}

void Stage::turnWheel(int notches) const
{
    const QPointF place(window()->width() - 100, window()->height() / 2.0);
    QWheelEvent turn(place, place, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton,
                     Qt::NoModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window(), &turn);
}

void Stage::forgetFrames()
{
    frames.clear();
    m_workAtLastFrame = threadMs();
}

void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("Wrong answer: %s", what);
}

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double percentile(QList<double> values, int rank)
{
    std::ranges::sort(values);
    return values.at((values.size() - 1) * rank / 100);
}

void printRatio(double ratio, double limit)
{
    std::printf(": %.2fx%s\n", ratio, ratio > limit ? ", MISSED" : "");
}

} // namespace wheelhouse::testing
