#include "app/cli/Commands.h"
#include "app/cli/ConfigValue.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/config/ConfigPath.h"

namespace wheelhouse {
namespace {

bool isGroup(const QJsonValue &field)
{
    return field["type"_L1] == "object"_L1 || field["type"_L1] == "map"_L1;
}

/// Asks for the settings of a section in the schema's order, and checks each answer as it is given.
class Interview
{
public:
    explicit Interview(Invocation *invocation, QString hash)
        : m_invocation(invocation)
        , m_hash(std::move(hash))
    {}

    const QJsonArray &edits() const { return m_edits; }
    bool stopped() const { return m_stopped; }

    Task<QString> ask(QString question, terminal::Echo echo = terminal::Echo::On)
    {
        std::optional<QString> typed;
        if (!m_stopped)
            typed = co_await terminal::ask(question, m_invocation->interrupted(), echo);
        m_stopped = !typed;
        co_return typed.value_or(QString());
    }

    Task<void> askFor(QStringList path, QJsonValue field, QJsonValue current)
    {
        if (!isGroup(field)) {
            co_await askValue(path, field, current);
            co_return;
        }
        QStringList entries = current.toObject().keys();
        const QJsonArray members = field["fields"_L1].toArray();
        for (const QJsonValue member : members) {
            const QString key = member["key"_L1].toString();
            entries.removeAll(key);
            if (members.size() == 1)
                co_await askFor(path + QStringList{key}, member, current[key]);
            else
                co_await offer(path + QStringList{key}, member, current[key]);
        }
        const QJsonValue item = field["item"_L1];
        if (item.isUndefined())
            co_return;
        for (const QString &key : std::as_const(entries))
            co_await offer(path + QStringList{key}, item, current[key]);
        const QString question =
            Tr::tr("\nName of a new entry in %1 (Enter for none):").arg(formatConfigPath(path));
        for (QString key = co_await ask(question); !key.isEmpty(); key = co_await ask(question))
            co_await askFor(path + QStringList{key}, item, current[key]);
    }

private:
    /// A group of settings is entered only on a yes.
    Task<void> offer(QStringList path, QJsonValue field, QJsonValue current)
    {
        if (isGroup(field)) {
            const QString answer = co_await ask(Tr::tr("\nChange %1? [y/N]").arg(formatConfigPath(path)));
            if (!answer.startsWith(u'y', Qt::CaseInsensitive))
                co_return;
        }
        co_await askFor(path, field, current);
    }

    Task<void> askValue(QStringList path, QJsonValue field, QJsonValue current)
    {
        const bool isSecret = field["type"_L1] == "secret"_L1;
        const QJsonValue held = current.isUndefined() ? field["default"_L1] : current;
        const QString shown = held.isUndefined() ? Tr::tr("not set")
                              : isSecret         ? Tr::tr("saved")
                                                 : configValueText(held);
        QStringList lines{field["help"_L1].toString(), toStringList(field["choices"_L1]).join(" | "_L1),
                          u"%1 [%2]:"_s.arg(formatConfigPath(path), shown)};
        lines.removeAll(QString());

        const terminal::Echo echo = isSecret ? terminal::Echo::Off : terminal::Echo::On;
        for (QString text = co_await ask(u'\n' + lines.join(u'\n'), echo); !text.isEmpty();
             text = co_await ask(lines.last(), echo)) {
            const Result<> taken = co_await take(path, text);
            if (taken)
                break;
            const QJsonValue issue = std::as_const(taken.error().details)["issues"_L1][0];
            terminal::tell(issue["message"_L1].toString(taken.error().message));
        }
    }

    Task<Result<>> take(QStringList path, QString text)
    {
        const Result<QJsonObject> edit = text == u'-'
                                             ? QJsonObject{{u"path"_s, QJsonArray::fromStringList(path)}}
                                             : typedConfigEdit(path, text);
        if (!edit)
            co_return failure(edit);
        const QJsonArray edits = m_edits + *edit;
        const Reply checked = co_await m_invocation->call(
            u"config.patch"_s, {{u"edits"_s, edits}, {u"baseHash"_s, m_hash}, {u"dryRun"_s, true}});
        if (checked)
            m_edits = edits;
        else if (checked.error().details.contains("stale"_L1))
            m_stopped = true;
        co_return outcomeOf(checked);
    }

    Invocation *m_invocation;
    QString m_hash;
    QJsonArray m_edits;
    bool m_stopped = false;
};

struct ConfigSection
{
    QStringList path;
    QJsonValue field;
};

/// A section goes by its key, its label or its number in the list. A group in one goes by its key.
Result<ConfigSection> findSection(const QJsonArray &sections, const QString &name)
{
    QStringList keys;
    for (const QJsonValue section : sections) {
        keys += section["key"_L1].toString();
        const QStringList names{keys.last(), section["label"_L1].toString(), QString::number(keys.size())};
        if (names.contains(name, Qt::CaseInsensitive))
            return ConfigSection{{keys.last()}, section};
    }
    for (const QJsonValue section : sections) {
        for (const QJsonValue group : section["fields"_L1].toArray()) {
            if (isGroup(group) && group["key"_L1] == name.toLower())
                return ConfigSection{{section["key"_L1].toString(), name.toLower()}, group};
        }
    }
    return failure(ErrorCode::InvalidRequest,
                   Tr::tr("There is no section \"%1\". Choose one of: %2.").arg(name, keys.join(", "_L1)));
}

QString sectionQuestion(const QJsonArray &sections)
{
    QList<QStringList> rows;
    for (const QJsonValue section : sections)
        rows.append(
            {u"  %1"_s.arg(rows.size() + 1), section["key"_L1].toString(), section["label"_L1].toString()});
    return terminal::table(rows) + Tr::tr("Which section?");
}

Task<Result<QJsonArray>> askForEdits(Invocation *invocation, QJsonArray sections, QJsonValue saved)
{
    if (!terminal::isInteractive()) {
        co_return failure(ErrorCode::InvalidRequest,
                          Tr::tr("There is no terminal to ask at. Give each change as --set KEY=VALUE."));
    }
    Interview interview(invocation, saved["hash"_L1].toString());
    QString name = invocation->text("section"_L1);
    if (name.isEmpty())
        name = co_await interview.ask(sectionQuestion(sections));
    const Result<ConfigSection> section = findSection(sections, name);
    if (section) {
        terminal::tell(Tr::tr("Enter keeps a value, and - returns it to its default."));
        QJsonValue current = saved["config"_L1];
        for (const QString &key : section->path)
            current = std::as_const(current)[key];
        co_await interview.askFor(section->path, section->field, current);
    }
    if (interview.stopped())
        co_return failure(ErrorCode::Interrupted, Tr::tr("Stopped. Nothing was saved."));
    co_return section.transform([&](const ConfigSection &) { return interview.edits(); });
}

/// The key starts from the section, unless it starts with it.
Result<QJsonObject> assignmentEdit(const QStringList &section, const QString &assignment)
{
    // A quoted key may hold an equals sign too.
    for (qsizetype sign = assignment.indexOf(u'=', 1); sign > 0; sign = assignment.indexOf(u'=', sign + 1)) {
        if (const Result<QStringList> path = parseConfigPath(assignment.first(sign)))
            return typedConfigEdit(path->mid(0, section.size()) == section ? *path : section + *path,
                                   assignment.sliced(sign + 1));
    }
    return failure(ErrorCode::InvalidRequest, Tr::tr("--set takes KEY=VALUE, such as ui.theme=dark."));
}

Result<QJsonArray> givenEdits(const QStringList &section, const QStringList &assignments)
{
    QJsonArray edits;
    for (const QString &assignment : assignments) {
        const Result<QJsonObject> edit = assignmentEdit(section, assignment);
        if (!edit)
            return failure(edit);
        edits.append(*edit);
    }
    return edits;
}

Task<Result<>> configure(Invocation *invocation)
{
    const Reply sections = fieldOf(co_await invocation->call(u"config.schema"_s), "fields"_L1);
    if (!sections)
        co_return failure(sections);
    const Result<ConfigSection> section =
        invocation->has("section"_L1) ? findSection(sections->toArray(), invocation->text("section"_L1))
                                      : ConfigSection();
    if (!section)
        co_return failure(section);
    const Reply saved = co_await invocation->call(u"config.get"_s);
    if (!saved)
        co_return failure(saved);

    Result<QJsonArray> edits = givenEdits(section->path, invocation->texts("set"_L1));
    if (!invocation->has("set"_L1))
        edits = co_await askForEdits(invocation, sections->toArray(), *saved);
    if (!edits)
        co_return failure(edits);
    if (edits->isEmpty()) {
        terminal::printLine(Tr::tr("Nothing was changed."));
        co_return {};
    }
    const Reply report = co_await invocation->call(
        u"config.patch"_s, {{u"edits"_s, *edits}, {u"baseHash"_s, (*saved)["hash"_L1]}});
    if (report)
        terminal::printLine(Tr::tr("Saved to %1.").arg((*saved)["path"_L1].toString()));
    co_return tellConfigWarnings(report);
}

} // namespace

QList<CliCommand> configureCommands()
{
    return {
        {"configure",
         Tr::tr("Go through a section of the settings, or change several at once"),
         {{"--section", CommandOption::Optional, Tr::tr("The section to ask about, such as models or tools")},
          {"--set", CommandOption::Repeated,
           Tr::tr("KEY=VALUE, with KEY starting from the section; asks nothing")}},
         configure}};
}

} // namespace wheelhouse
