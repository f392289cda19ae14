#pragma once

#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

/// A runtime, with short-hands for putting plugins before it.
class PluginRig : public Rig
{
public:
    /// A Workova plugin in `root`/`id`. Its `hello` answers at once, and its `mark` runs `mark.sh`, which
    /// adds a line to the file `marks`. `more` holds further members of the manifest, each with a comma.
    QString writePlugin(const QString &root, const QString &id, const QByteArray &more = {}) const
    {
        const QString folder = root + u'/' + id;
        const QString script =
            files.write(folder + "/lib/mark.sh"_L1,
                        "echo ran >> " + files.path(u"marks"_s).toUtf8() + "; echo \"got $GRANTED\"\n");
        files.write(
            folder + "/plugin.manifest.json"_L1,
            R"({"id": ")" + id.toUtf8() + R"(", "name": "Sample", "version": "1.0.0", "kind": "tool", )"
                + more + R"("commands": [{"name": "hello", "type": "response", "response": "hi from )"
                + root.toUtf8() + R"("}, {"name": "mark", "type": "process", "program": "sh", "args": [")"
                + script.toUtf8() + R"("]}]})");
        return files.path(folder);
    }

    /// Replaces the config's extra members, and has the runtime read them.
    void reconfigure(const QByteArray &extra)
    {
        configure(extra);
        must(u"config.get"_s);
    }

    QJsonValue plugin(const QString &id) { return must(u"plugins.get"_s, {{u"id"_s, id}}); }
    void enable(const QString &id) { must(u"plugins.enable"_s, {{u"id"_s, id}}); }
    QJsonArray plugins() { return must(u"plugins.list"_s)[u"plugins"].toArray(); }

    QJsonValue invoke(const QString &tool, const QByteArray &arguments = "{}",
                      const QString &session = u"main"_s)
    {
        return must(u"tools.invoke"_s,
                    {{u"name"_s, tool}, {u"args"_s, json(arguments)}, {u"sessionKey"_s, session}});
    }
    QString said(const QString &tool, const QByteArray &arguments = "{}")
    {
        return invoke(tool, arguments)[u"text"].toString();
    }
    QString decisionOn(const QString &tool)
    {
        return must(u"policy.check"_s, {{u"tool"_s, tool}})[u"decision"].toString();
    }

    /// The names of the tools that a turn's model is told of.
    QStringList offered(const QString &session = u"main"_s)
    {
        model.reply(u"ok"_s);
        turn(u"hello"_s, session);
        QStringList names;
        for (const QJsonValue tool : QJsonValue(model.requests().last())[u"tools"].toArray())
            names += tool[u"function"][u"name"].toString();
        return names;
    }
};

inline constexpr auto installedRoot = "state/plugins"_L1;
inline constexpr auto workspaceRoot = "work/.agents/plugins"_L1;
inline constexpr auto labServer = WHEELHOUSE_SOURCE_DIR "/tests/extensions/plugins/lab-server.mjs";
inline constexpr auto allowPlugins = "permissions: {tools: {'group:plugins': 'allow'}},";

} // namespace wheelhouse::testing
