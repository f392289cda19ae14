#pragma once

#include "core/client/RuntimeLink.h"

namespace wheelhouse {

class Invocation;

struct CommandOption
{
    enum Kind { Flag, Optional, Required, Repeated };

    const char *names; ///< Such as "-m,--message", or "NAME" for a positional argument.
    Kind kind;
    QString help;
};

/// A coroutine that runs a command. A failure goes to standard error, with exit status 1.
using CommandAction = Task<Result<>> (*)(Invocation *);

struct CliCommand
{
    QByteArray words; ///< Such as "tools call". One without an action only groups others.
    QString help;
    QList<CommandOption> options;
    CommandAction action = nullptr;
};

CommandOption jsonOption();
CommandOption sessionOption();
CommandOption agentOption();

Reply fieldOf(const Reply &reply, QLatin1StringView name);
/// Only whether it worked.
Result<> outcomeOf(const Reply &reply);

/// One run of a command: its options, and its way to the runtime.
class Invocation : public QObject
{
    Q_OBJECT

public:
    /// By each option's long name, without dashes.
    using Values = QHash<QString, QStringList>;

    explicit Invocation(Values values);

    bool has(QLatin1StringView option) const { return m_values.contains(option); }
    QString text(QLatin1StringView option, const QString &fallback = {}) const;
    QStringList texts(QLatin1StringView option) const { return m_values.value(option); }
    /// Fires on Ctrl+C and its like.
    std::stop_token interrupted() const { return m_interrupted.get_token(); }

    /// Attaches to the runtime, or hosts one, on first use.
    ApiClient &client();
    /// Fails when the runtime is out of reach or the command is interrupted, rather than waiting.
    Task<Reply> call(QString method, QJsonObject params = {});

    /// Stays for as long as others need a runtime that this process hosts, and tells of the
    /// commands that will end with it.
    Task<> finish();

    /// Prints `value` under --json, and else what `asText` makes of it.
    Result<> print(const Reply &value, const std::function<QString(const QJsonValue &)> &asText) const;

signals:
    void cutOff(const wheelhouse::Error &reason);

private:
    Values m_values;
    std::stop_source m_interrupted;
    std::unique_ptr<RuntimeLink> m_link;
};

} // namespace wheelhouse
