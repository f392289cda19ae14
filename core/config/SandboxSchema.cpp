#include "core/config/FieldMakers.h"
#include "core/config/Settings.h"

namespace wheelhouse::schema {
namespace {

Field fileOnly(Field field)
{
    field.inForms = false;
    return field;
}

Field sandboxText(QLatin1StringView key, QString label, QString help, const QString &byDefault = {})
{
    Field field = plain(FieldType::String, key, std::move(label), std::move(help));
    if (!byDefault.isEmpty())
        field.byDefault = byDefault;
    return field;
}

Field remoteRoot(const QString &byDefault)
{
    return sandboxText("workspaceRoot"_L1, Tr::tr("Folder"),
                       Tr::tr("Holds a working folder for each agent on that machine."), byDefault);
}

Field dockerEngine()
{
    return object(
        "docker"_L1, Tr::tr("Docker and Podman"),
        {
            sandboxText("image"_L1, Tr::tr("Image", "Of a container"),
                        Tr::tr("An image with bash that the engine already has.")),
            sandboxText("host"_L1, Tr::tr("Host"),
                        Tr::tr("The address of an engine on another machine, such as ssh://user@host.")),
        },
        "containerPrefix workdir readOnlyRoot tmpfs network user capDrop env setupCommand pidsLimit memory "
        "memorySwap cpus gpus ulimits seccompProfile apparmorProfile dns extraHosts binds"_L1);
}

Field sshEngine()
{
    return object(
        "ssh"_L1, Tr::tr("SSH"),
        {
            sandboxText("target"_L1, Tr::tr("Target"),
                        Tr::tr("user@host, user@host:port, or a host from your ssh config.")),
            remoteRoot(u"~/wheelhouse"_s),
            plain(FieldType::Path, "identityFile"_L1, Tr::tr("Key"),
                  Tr::tr("The private key to log in with.")),
            plain(FieldType::Path, "certificateFile"_L1, Tr::tr("Certificate"),
                  Tr::tr("The certificate of that key.")),
            plain(FieldType::Path, "knownHostsFile"_L1, Tr::tr("Known hosts"),
                  Tr::tr("The file that holds the host's key.")),
            flag("strictHostKeyChecking"_L1, Tr::tr("Known hosts only"),
                 Tr::tr("If off, a new host's key is accepted. A changed key is always refused."), true),
        },
        "command updateHostKeys identityData certificateData knownHostsData"_L1);
}

Field kubernetesEngine()
{
    const QString asKubectl = Tr::tr("Without it, kubectl chooses.");
    return object(
        "kubernetes"_L1, Tr::tr("Kubernetes"),
        {
            sandboxText("pod"_L1, Tr::tr("Pod"), Tr::tr("A running pod with bash.")),
            sandboxText("container"_L1, Tr::tr("Container"), asKubectl),
            sandboxText("namespace"_L1, Tr::tr("Namespace"), asKubectl),
            sandboxText("context"_L1, Tr::tr("Context", "Of kubectl: a cluster and a user"), asKubectl),
            plain(FieldType::Path, "kubeconfig"_L1, Tr::tr("Kubeconfig"), asKubectl),
            remoteRoot(u"/tmp/wheelhouse"_s),
        });
}

} // namespace

Field sandbox()
{
    const SandboxSettings defaults;
    return permission(object(
        "sandbox"_L1, Tr::tr("Sandbox"),
        {
            labelled(
                choice(
                    "mode"_L1, Tr::tr("Sandboxed sessions"),
                    Tr::tr("Which sessions run in the sandbox: none, those from chat channels, also all but "
                           "the agent's main one, or all."),
                    namesOf<SandboxMode>(), nameOf(defaults.mode)),
                {Tr::tr("No sessions"), Tr::tr("Those from chats"), Tr::tr("All but the main one"),
                 Tr::tr("All sessions")}),
            fileOnly(flag("enabled"_L1, Tr::tr("Enabled"),
                          Tr::tr("Without a mode beside it, true means all and false means off."), false)),
            labelled(
                choice(
                    "workspaceAccess"_L1, Tr::tr("Workspace access"),
                    Tr::tr("Read and write (rw), read only (ro), or none: the agent then works in a folder "
                           "of the sandbox's own."),
                    namesOf<WorkspaceAccess>(), nameOf(defaults.access)),
                {Tr::tr("Read and write"), Tr::tr("Read only"), Tr::tr("No access")}),
            flag("network"_L1, Tr::tr("Network"),
                 Tr::tr("Lets sandboxed commands reach the network, and servers on this computer."),
                 defaults.network),
            plain(FieldType::Path, "workspace"_L1, Tr::tr("Sandbox folder"),
                  Tr::tr("Where the agent works in place of its workspace. Counts unless workspace access "
                         "is set to rw or ro.")),
            fileOnly(plain(FieldType::Path, "workspaceRoot"_L1, Tr::tr("Sandbox folders"),
                           Tr::tr("The same, with a folder in it for each agent."))),
            fileOnly(sandboxText(
                "backend"_L1, Tr::tr("Engine"),
                Tr::tr("What runs sandboxed commands: bubblewrap, docker, podman, ssh or kubernetes."),
                defaults.backend)),
            fileOnly(dockerEngine()),
            fileOnly(sshEngine()),
            fileOnly(kubernetesEngine()),
        },
        "scope browser prune sessionToolsVisibility perSession"_L1));
}

} // namespace wheelhouse::schema
