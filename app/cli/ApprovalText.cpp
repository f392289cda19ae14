#include "app/cli/ApprovalText.h"

#include "app/cli/ChangesText.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace wheelhouse {
namespace {

/// The bar keeps a model's text from passing for ours.
QString barred(const QJsonValue &text)
{
    return u"  │ "_s + revealHidden(text.toString()).replace(u'\n', u"\n  │ "_s) + u'\n';
}

QString onOneLine(const QString &text)
{
    return revealHidden(text).replace(u'\n', u'⏎');
}

QString approvalHeadline(const QJsonValue &approval)
{
    const QString kind = approval["approvalKind"_L1].toString();
    const QString agent = approval["request"_L1]["agentId"_L1].toString();
    if (kind == "exec"_L1)
        return Tr::tr("%1 wants to run a command").arg(agent);
    if (kind == "input"_L1)
        return Tr::tr("%1 wants to type into a running command").arg(agent);
    if (kind == "action"_L1)
        return Tr::tr("%1 wants to %2").arg(agent, onOneLine(approval["request"_L1]["title"_L1].toString()));
    return Tr::tr("%1 wants to use %2").arg(agent, approval["request"_L1]["tool"_L1].toString());
}

/// A part's reason comes again among the reasons, after the part's text.
QStringList reasonsBeyondParts(const QJsonValue &request)
{
    QStringList reasons = toStringList(request["reasons"_L1]);
    for (const QJsonValue part : request["parts"_L1].toArray()) {
        const QString told = part["reason"_L1].toString();
        reasons.removeIf(
            [&](const QString &reason) { return reason == told || reason.endsWith(": "_L1 + told); });
    }
    return reasons;
}

} // namespace

QString approvalText(const QJsonValue &approval)
{
    const QJsonValue request = approval["request"_L1];
    QString text = approvalHeadline(approval) + u'\n' + barred(request["command"_L1]);
    for (const QLatin1StringView detail : {"input"_L1, "diff"_L1}) {
        if (request[detail].isString())
            text += u'\n' + barred(request[detail]);
    }
    const QString folder = onOneLine(displayPath(request["cwd"_L1].toString()));
    const QString place = onOneLine(request["confinement"_L1]["text"_L1].toString());
    text += (folder.isEmpty() ? place : Tr::tr("in %1, %2").arg(folder, place)) + u'\n';
    for (const QString &reason : reasonsBeyondParts(request))
        text += u"  %1\n"_s.arg(onOneLine(reason));
    text += verdictPartsText(request["parts"_L1]);
    if (const QStringList gaps = toStringList(approval["notUndoable"_L1]); !gaps.isEmpty())
        text += Tr::tr("Undo will not cover %1.").arg(onOneLine(gaps.join(", "_L1))) + u'\n';
    return text;
}

QString previewText(const QJsonValue &preview)
{
    const QJsonValue changes = preview["changes"_L1];
    QStringList counts;
    for (const auto &[kind, phrase] :
         {std::pair("deleted"_L1, QT_TRANSLATE_N_NOOP("Wheelhouse", "%n deleted")),
          {"added"_L1, QT_TRANSLATE_N_NOOP("Wheelhouse", "%n added")},
          {"changed"_L1, QT_TRANSLATE_N_NOOP("Wheelhouse", "%n changed")},
          {"renamed"_L1, QT_TRANSLATE_N_NOOP("Wheelhouse", "%n renamed")}}) {
        if (const int count = changes["counts"_L1][kind].toInt(); count > 0)
            counts += Tr::tr(phrase, nullptr, count);
    }
    const QStringList shortfalls = toStringList(preview["partial"_L1]);
    const QString output = preview["output"_L1].toString().trimmed();
    const QStringList summary{(shortfalls.isEmpty() ? Tr::tr("Preview: %1") : Tr::tr("Partial preview: %1"))
                                  .arg(counts.isEmpty() ? Tr::tr("No files changed") : counts.join(", "_L1))};
    const QString limits =
        Tr::tr("Nothing has changed yet. What it would do outside the workspace is not shown.");
    return (output.isEmpty() ? QString() : barred(output)) + changedFilesText(changes, true)
           + (summary + shortfalls << limits).join(u'\n');
}

QString grantOffersText(const QJsonValue &approval)
{
    QString text;
    for (const QJsonValue offer : approval["request"_L1]["offers"_L1].toArray()) {
        QStringList rules;
        for (const QJsonValue grant : offer["grants"_L1].toArray())
            rules.append(onOneLine(grant["pattern"_L1].toString()));
        text += Tr::tr("  rule, %1: %2").arg(offer["width"_L1].toString(), rules.join(u" · ")) + u'\n';
    }
    return text;
}

QString verdictPartsText(const QJsonValue &parts)
{
    QString text;
    for (const QJsonValue part : parts.toArray()) {
        const QStringList why = QStringList(part["reason"_L1].toString()) + toStringList(part["risks"_L1]);
        text += u"  %1 %2  (%3)\n"_s.arg(part["decision"_L1].toString().leftJustified(5),
                                         onOneLine(part["text"_L1].toString()), onOneLine(why.join(u" · ")));
    }
    return text;
}

} // namespace wheelhouse
