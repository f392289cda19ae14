#pragma once

#include "core/config/Config.h"
#include "core/config/ConfigPath.h"
#include "core/config/LoadedConfig.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {

/// A live config in a scratch folder.
struct ConfigRig
{
    /// `others` lie beside the main file. A null text leaves that one missing.
    explicit ConfigRig(const QByteArray &text = {}, const FileTexts &others = {})
    {
        if (!text.isNull())
            write(text);
        for (const auto &[name, bytes] : others.asKeyValueRange())
            write(bytes, name);
        restart();
    }

    void restart()
    {
        config.reset();
        config.emplace(Locations{path(), scratch.path(u"state"_s)});
    }

    QString path(const QString &name = mainFile) const { return scratch.path("config/"_L1 + name); }
    QByteArray text(const QString &name = mainFile) const { return scratch.read("config/"_L1 + name); }
    void write(const QByteArray &text, const QString &name = mainFile) const
    {
        scratch.write("config/"_L1 + name, text);
    }

    Result<> set(const QString &dotted, const QJsonValue &value)
    {
        return config->apply({{parseConfigPath(dotted).value(), value}});
    }
    Result<> unset(const QString &dotted) { return set(dotted, QJsonValue::Undefined); }

    Settings settings() const { return *config->settings(); }
    AgentSettings agent(qsizetype index = 0) const { return settings().agents.value(index); }
    PermissionSettings permissions(qsizetype index = 0) const { return agent(index).permissions; }

    /// All errors and warnings, a line each.
    QString complaints() const
    {
        QStringList lines;
        for (const ConfigIssue &issue : config->current().issues) {
            if (issue.severity != ConfigIssue::Severity::Ignored || issue.doubt)
                lines += issue.text();
        }
        return lines.join(u'\n');
    }

    static inline const QString mainFile = u"wheelhouse.json"_s;

    Scratch scratch;
    std::optional<Config> config;
};

inline QJsonValue json5(const char *text)
{
    return parseJson5Value(QString::fromUtf8(text)).value();
}

} // namespace wheelhouse::testing

/// Fails unless the Result is an error whose message contains the part.
#define VERIFY_REFUSED(result, part)                                                                         \
    do {                                                                                                     \
        const auto &refused = (result);                                                                      \
        QVERIFY(!refused.has_value());                                                                       \
        VERIFY_CONTAINS(refused.error().message, part);                                                      \
    } while (false)
