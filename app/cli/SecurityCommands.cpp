#include "app/cli/Commands.h"

#include <QJsonArray>

namespace wheelhouse {
namespace {

QString auditText(const QJsonValue &audit)
{
    QStringList blocks;
    for (const QJsonValue finding : audit["findings"_L1].toArray()) {
        const auto text = [&](QLatin1StringView name) { return finding[name].toString(); };
        QStringList lines{u"%1: %2"_s.arg(text("severity"_L1), text("title"_L1)), text("detail"_L1),
                          text("remedy"_L1)};
        if (finding["fixable"_L1].toBool())
            lines += u"wheelhouse security fix '%1'"_s.arg(text("id"_L1).replace(u'\'', uR"('\'')"_s));
        blocks += lines.join("\n  "_L1);
    }
    return blocks.isEmpty() ? Tr::tr("The audit found nothing.") : blocks.join("\n\n"_L1);
}

Task<Result<>> auditSecurity(Invocation *invocation)
{
    const QJsonObject params{{u"deep"_s, invocation->has("deep"_L1)}};
    co_return invocation->print(co_await invocation->call(u"security.audit"_s, params), auditText);
}

Task<Result<>> fixSecurityFinding(Invocation *invocation)
{
    const QJsonObject params{{u"id"_s, invocation->text("ID"_L1)}};
    co_return outcomeOf(co_await invocation->call(u"security.fix"_s, params));
}

} // namespace

QList<CliCommand> securityCommands()
{
    return {
        {"security", Tr::tr("Find and fix risky settings")},
        {"security audit",
         Tr::tr("List risky settings and exposed files, each with a fix"),
         {{"--deep", CommandOption::Flag,
           Tr::tr("Also search the workspaces for secrets and links that lead out")},
          jsonOption()},
         auditSecurity},
        {"security fix",
         Tr::tr("Carry out the fix of one finding"),
         {{"ID", CommandOption::Required, Tr::tr("The finding's id, from security audit")}},
         fixSecurityFinding},
    };
}

} // namespace wheelhouse
