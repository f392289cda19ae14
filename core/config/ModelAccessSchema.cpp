#include "core/config/FieldMakers.h"

namespace wheelhouse::schema {

Field auth()
{
    return object("auth"_L1, Tr::tr("Accounts"),
                  {map("order"_L1, Tr::tr("Order of profiles"),
                       Tr::tr("By provider, the profiles to try first, such as openai:work. Without this: "
                              "sign-ins, the key in the config, then other keys."),
                       list({}, {}, {}))},
                  "profiles cooldowns"_L1);
}

Field oauth()
{
    const auto text = [](QLatin1StringView key, const QString &label, const QString &help) {
        return plain(FieldType::String, key, label, help);
    };
    return object(
        "oauth"_L1, Tr::tr("Your own sign-in service"),
        {text("authorizeUrl"_L1, Tr::tr("Sign-in address"),
              Tr::tr("The https page at which a person signs in.")),
         text("tokenUrl"_L1, Tr::tr("Token address"), Tr::tr("The https address that issues tokens.")),
         text("revokeUrl"_L1, Tr::tr("Revocation address"), Tr::tr("The https address that ends a sign-in.")),
         text("clientId"_L1, Tr::tr("Client id"), Tr::tr("The id that you registered there for Wheelhouse.")),
         text("scope"_L1, Tr::tr("Scopes"), Tr::tr("What to ask for, between spaces."))});
}

Field localModels()
{
    Field hub = plain(FieldType::String, "hub"_L1, Tr::tr("Hub"),
                      Tr::tr("Where models are downloaded from: Hugging Face or a mirror of it."));
    hub.byDefault = u"https://huggingface.co"_s;
    return object(
        "localModels"_L1, Tr::tr("Local models"),
        {list("files"_L1, Tr::tr("Model files"),
              Tr::tr("GGUF files of your own. Each is the model gguf/NAME, after its file."),
              plain(FieldType::Path)),
         plain(FieldType::Path, "server"_L1, Tr::tr("Server"),
               Tr::tr("The path of llama-server. Without this, it is looked for on the PATH.")),
         number("contextTokens"_L1, Tr::tr("Context size"),
                Tr::tr("How many tokens the model can read. More of them take more memory."), 512, 10'000'000,
                16'384),
         number("idleSeconds"_L1, Tr::tr("Idle time"),
                Tr::tr("How many seconds after its last reply the model leaves memory."), 0, 604'800, 600),
         list("args"_L1, Tr::tr("More arguments"), Tr::tr("Further arguments for llama-server.")), hub});
}

} // namespace wheelhouse::schema
