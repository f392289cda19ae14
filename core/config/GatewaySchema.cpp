#include "core/config/FieldMakers.h"
#include "core/config/Settings.h"

namespace wheelhouse::schema {
namespace {

Field gatewayEncryption()
{
    return object("tls"_L1, Tr::tr("Encryption"),
                  {flag("enabled"_L1, Tr::tr("Encrypt on this computer too"),
                        Tr::tr("Connections from other computers are always encrypted."), false),
                   plain(FieldType::Path, "certPath"_L1, Tr::tr("Certificate"),
                         Tr::tr("A PEM file. Without one, the gateway makes its own.")),
                   plain(FieldType::Path, "keyPath"_L1, Tr::tr("Key"),
                         Tr::tr("The certificate's key, as a PEM file."))},
                  "autoGenerate caPath"_L1);
}

Field gatewayDashboard()
{
    return object(
        "controlUi"_L1, Tr::tr("Dashboard"),
        {flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("Serves the dashboard on the gateway's port."), true),
         list("allowedOrigins"_L1, Tr::tr("Other addresses"),
              Tr::tr("Further addresses by which the gateway goes, such as https://agent.example.org. "
                     "Pages from them may connect."))},
        "basePath root environment communityInvite github toolTitles sessionObserver embedSandbox "
        "allowExternalEmbedUrls automaticallyFetchFavicons chatMessageMaxWidth allowInsecureAuth "
        "dangerouslyAllowHostHeaderOriginFallback dangerouslyDisableDeviceAuth experimental"_L1);
}

Field gatewayNodes()
{
    return object(
        "nodes"_L1, Tr::tr("Devices"),
        {object("pairing"_L1, Tr::tr("Pairing"),
                {flag("autoApproveLocal"_L1, Tr::tr("Pair local devices unasked"),
                      Tr::tr("Pairs a device on this computer that shows the gateway's token."), true)},
                "autoApproveCidrs sshVerify"_L1)},
        "browser commands allowCommands denyCommands pluginTools allowSkills"_L1);
}

} // namespace

Field gateway()
{
    return object(
        "gateway"_L1, Tr::tr("Gateway"),
        {
            number("port"_L1, Tr::tr("Port"), Tr::tr("The port on which clients connect."), 0, 65'535,
                   GatewaySettings().port),
            labelled(choice("bind"_L1, Tr::tr("Listen on"),
                            Tr::tr("This computer alone (loopback and auto), every network (lan), "
                                   "Tailscale's (tailnet), or the address below (custom)."),
                            {u"loopback"_s, u"lan"_s, u"tailnet"_s, u"custom"_s, u"auto"_s}, u"loopback"_s),
                     {Tr::tr("This computer"), Tr::tr("Every network"), Tr::tr("Tailscale network"),
                      Tr::tr("The address below"), Tr::tr("Automatic")}),
            plain(FieldType::String, "customBindHost"_L1, Tr::tr("Address"),
                  Tr::tr("The IP address to listen on, for custom.")),
            object("auth"_L1, Tr::tr("Access"),
                   {plain(FieldType::Secret, "token"_L1, Tr::tr("Token"),
                          Tr::tr("What a client must show to connect."))},
                   "mode password allowTailscale identityScopes rateLimit trustedProxy"_L1),
            gatewayEncryption(),
            gatewayDashboard(),
            gatewayNodes(),
        },
        "mode publicOrigin portals cliAgents terminal roles trustedProxies allowRealIpFallback tools "
        "tailscale "
        "remote reload http push"_L1);
}

} // namespace wheelhouse::schema
