#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"

namespace wheelhouse {
namespace {

constexpr qsizetype mostChoicesListed = 30;

struct Choice
{
    QString id;
    QString note;
};

Task<Result<QString>> askText(Invocation *invocation, QString question, QLatin1StringView option,
                              terminal::Echo echo = terminal::Echo::On)
{
    if (!terminal::isInteractive())
        co_return failure(ErrorCode::InvalidRequest,
                          Tr::tr("There is no terminal to ask at. Give --%1.").arg(option));
    const std::optional<QString> typed = co_await terminal::ask(question, invocation->interrupted(), echo);
    if (!typed)
        co_return failure(ErrorCode::Interrupted, Tr::tr("Stopped. Nothing was saved."));
    co_return *typed;
}

/// The option's value if it was given. Otherwise asks for a number or a name; Enter takes the first.
Task<Result<QString>> choose(Invocation *invocation, QLatin1StringView option, QString title,
                             QList<Choice> choices)
{
    if (invocation->has(option))
        co_return invocation->text(option);
    if (choices.size() == 1)
        co_return choices.first().id;

    QList<QStringList> rows;
    for (const Choice &choice : choices.mid(0, mostChoicesListed))
        rows.append({u"  %1"_s.arg(rows.size() + 1), choice.id, choice.note});
    const QString question = u"\n%1\n%2%3"_s.arg(title, terminal::table(rows), Tr::tr("Number or name [1]:"));
    co_return (co_await askText(invocation, question, option)).transform([&](const QString &typed) {
        return choices.value(typed.isEmpty() ? 0 : typed.toInt() - 1, {typed}).id;
    });
}

/// Those that need no further set-up come first.
QList<Choice> providerChoices(const QJsonArray &providers, const QStringList &running)
{
    QList<Choice> ready;
    QList<Choice> others;
    for (const QJsonValue provider : providers) {
        const QString id = provider["id"_L1].toString();
        const QString name = provider["name"_L1].toString();
        if (running.contains(id))
            ready.append({id, Tr::tr("%1, running on this computer").arg(name)});
        else if (provider["keySource"_L1] != "none"_L1)
            ready.append({id, Tr::tr("%1, key found").arg(name)});
        else
            others.append({id, name});
    }
    return ready + others;
}

Task<Result<QJsonObject>> chooseProvider(Invocation *invocation)
{
    const Reply listed = fieldOf(co_await invocation->call(u"providers.list"_s), "providers"_L1);
    if (!listed)
        co_return failure(listed);
    const QJsonArray providers = listed->toArray();
    Reply running;
    if (!invocation->has("provider"_L1) && terminal::isInteractive())
        running = fieldOf(co_await invocation->call(u"providers.discover"_s), "running"_L1);

    const Result<QString> id =
        co_await choose(invocation, "provider"_L1, Tr::tr("Where does your model run?"),
                        providerChoices(providers, toStringList(running.value_or(QJsonValue()))));
    if (!id)
        co_return failure(id);
    QStringList known;
    for (const QJsonValue provider : providers) {
        known.append(provider["id"_L1].toString());
        if (known.last().compare(*id, Qt::CaseInsensitive) == 0)
            co_return provider.toObject();
    }
    co_return failure(ErrorCode::NotFound,
                      Tr::tr("There is no provider \"%1\". Use one of: %2.").arg(*id, known.join(", "_L1)));
}

/// The params that `providers.test` and `setup.apply` share.
Task<Result<QJsonObject>> describeConnection(Invocation *invocation, QJsonObject provider)
{
    const bool isCustom = provider.value("baseUrl"_L1).toString().isEmpty();
    Result<QString> baseUrl = invocation->text("base-url"_L1);
    if (isCustom && baseUrl->isEmpty())
        baseUrl =
            co_await askText(invocation, Tr::tr("The server's address, up to and with /v1:"), "base-url"_L1);
    if (!baseUrl)
        co_return failure(baseUrl);

    Result<QString> key;
    const bool lacksKey =
        provider.value("needsKey"_L1).toBool() && provider.value("keySource"_L1) == "none"_L1;
    if (invocation->has("key-stdin"_L1))
        key = QTextStream(stdin).readLine().trimmed();
    else if (lacksKey || (isCustom && !invocation->has("base-url"_L1)))
        key =
            co_await askText(invocation, Tr::tr("API key (not shown):"), "key-stdin"_L1, terminal::Echo::Off);
    if (!key)
        co_return failure(key);

    QJsonObject params{{u"provider"_s, provider.value("id"_L1)}};
    if (!baseUrl->isEmpty())
        params["baseUrl"_L1] = *baseUrl;
    if (!key->isEmpty())
        params["apiKey"_L1] = *key;
    co_return params;
}

Task<Result<QString>> chooseCare(Invocation *invocation)
{
    if (!terminal::isInteractive())
        co_return invocation->text("care"_L1, u"balanced"_s);
    co_return co_await choose(invocation, "care"_L1, Tr::tr("How careful should the agent be?"),
                              {{u"balanced"_s, Tr::tr("Harmless commands run; anything else asks")},
                               {u"careful"_s, Tr::tr("Every command asks")},
                               {u"trusting"_s, Tr::tr("Commands run without asking")}});
}

Task<Result<>> onboard(Invocation *invocation)
{
    Result<QJsonObject> params = co_await chooseProvider(invocation);
    if (params)
        params = co_await describeConnection(invocation, *params);
    if (!params)
        co_return failure(params);
    const Reply models = fieldOf(co_await invocation->call(u"providers.test"_s, *params), "models"_L1);
    if (!models)
        co_return failure(models);

    QList<Choice> choices;
    for (const QJsonValue model : models->toArray())
        choices.append({model["id"_L1].toString(),
                        model["name"_L1] == model["id"_L1] ? QString() : model["name"_L1].toString()});
    const Result<QString> model =
        co_await choose(invocation, "model"_L1, Tr::tr("Connected. Which model?"), choices);
    const Result<QString> care = model ? co_await chooseCare(invocation) : model;
    if (!care)
        co_return failure(care);

    const Reply applied = co_await invocation->call(
        u"setup.apply"_s, merged(*params, {{u"model"_s, *model}, {u"care"_s, *care}}));
    co_return invocation->print(applied, [](const QJsonValue &result) {
        return Tr::tr("The agent now uses %1. Try: wheelhouse agent -m \"Hello\"")
            .arg(result["model"_L1].toString());
    });
}

} // namespace

QList<CliCommand> onboardCommands()
{
    return {{"onboard",
             Tr::tr("Choose a provider and a model; asks for what the options leave out"),
             {{"--provider", CommandOption::Optional, Tr::tr("Such as anthropic, openai, ollama or custom")},
              {"--base-url", CommandOption::Optional, Tr::tr("The server's address, if not the usual one")},
              {"--key-stdin", CommandOption::Flag, Tr::tr("Read the API key from standard input")},
              {"--model", CommandOption::Optional, Tr::tr("The model's id at the provider")},
              {"--care", CommandOption::Optional, Tr::tr("careful, balanced (the default) or trusting")},
              jsonOption()},
             onboard}};
}

} // namespace wheelhouse
