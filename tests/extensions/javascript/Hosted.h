#pragma once

#include "core/extensions/plugins/Formats.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {

/// A JavaScript plugin in a scratch folder, and its runner.
class Hosted
{
public:
    Hosted();

    /// Saves the entry of an OpenClaw plugin, and opens that plugin.
    void openClaw(const QByteArray &source, const QString &entry = u"index.ts"_s);
    /// The same for `defineToolPlugin`, given the items of its `tools`.
    void defineTools(const QByteArray &tools);
    /// Saves a file in `.opencode/tools`, and opens it.
    void openCode(const QString &name, const QByteArray &source);
    /// Makes one of the project's npm packages the plugin's own.
    void lend(const QString &package, const QString &as) const;

    /// These end the test's process if the plugin breaks down.
    QList<PluginTool> tools() const;
    QStringList toolNames() const;
    ToolResult call(const QString &tool, const QByteArray &arguments = "{}") const;

    Task<Result<ToolResult>> start(const QString &tool, const QByteArray &arguments = "{}") const;
    /// Why listing its tools fails, or nothing.
    QString loadFailure() const;
    [[nodiscard]] bool logs(const QString &part) const;

    Scratch files;
    PluginSetup setup;
    ToolContext context;
    QString log;
    QStringList breakdowns;
    std::unique_ptr<PluginRunner> runner;

private:
    void open(const std::optional<Plugin> &plugin);
};

QString npmPackage(const QString &name);

} // namespace wheelhouse::testing
