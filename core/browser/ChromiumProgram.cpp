#include "core/browser/ChromiumProgram.h"

#include "core/base/Files.h"
#include "core/base/Strings.h"

#include <QFile>

namespace wheelhouse {

Result<> prepareProfile(const QString &profile)
{
    // Chromium hands a `mailto:` link to the desktop without asking. These do nothing, and come first on its
    // PATH.
    for (const QLatin1StringView launcher : {"/xdg-email"_L1, "/xdg-open"_L1}) {
        if (QFile idle(u"/bin/true"_s); !idle.link(profile + launcher))
            return failure(ErrorCode::Unavailable,
                           Tr::tr("Cannot prepare Chromium's folder: %1.").arg(idle.errorString()));
    }
    // After a failed HTTPS connection it would ask Google whether there is a captive portal.
    return writeFile(profile + "/Default/Preferences"_L1, R"({"alternate_error_pages": {"enabled": false}})");
}

Program chromiumProgram(const QString &path, const QString &profile, bool asRoot)
{
    QStringList arguments{
        // Chromium reads commands from descriptor 3 and answers on 4.
        u"/bin/sh"_s, u"-c"_s, uR"(exec "$0" "$@" 3<&0 4>&1 </dev/null >&2)"_s, path,
        u"--remote-debugging-pipe"_s, u"--headless=new"_s, u"--user-data-dir="_s + profile,
        u"--no-startup-window"_s, u"--no-first-run"_s, u"--password-store=basic"_s, u"--mute-audio"_s,
        u"--hide-scrollbars"_s, u"--disable-gpu"_s, u"--deny-permission-prompts"_s,
        // Tabs that are not in front keep their pace.
        u"--disable-background-timer-throttling"_s, u"--disable-backgrounding-occluded-windows"_s,
        u"--disable-renderer-backgrounding"_s,
        // A page that comes back from this cache would keep the references of its earlier visit.
        u"--disable-back-forward-cache"_s,
        // No network: the profile's own proxy cannot be found, nor can any other name or address.
        u"--proxy-server=socks5://nowhere.invalid"_s, u"--proxy-bypass-list="_s + noProxyExceptions,
        u"--host-resolver-rules=MAP %1 127.0.0.1, MAP * ~NOTFOUND"_s.arg(chromiumProxyHost),
        u"--webrtc-ip-handling-policy=disable_non_proxied_udp"_s,
        u"--force-webrtc-ip-handling-policy=disable_non_proxied_udp"_s, u"--disable-quic"_s,
        // Nothing calls home through the proxy of a context either.
        u"--disable-background-networking"_s, u"--disable-component-update"_s, u"--disable-sync"_s,
        u"--disable-extensions"_s, u"--disable-component-extensions-with-background-pages"_s,
        u"--disable-default-apps"_s, u"--disable-breakpad"_s, u"--disable-domain-reliability"_s,
        u"--disable-client-side-phishing-detection"_s, u"--no-pings"_s,
        u"--disable-features=AutofillServerCommunication,MediaRouter,OptimizationHints,Translate,"
        "PreconnectToSearch,NetworkTimeServiceQuerying,HttpsUpgrades,AimEnabled,AimServerEligibilityEnabled"_s};
    if (asRoot) // Chromium refuses to run as root otherwise.
        arguments += u"--no-sandbox"_s;

    const QByteArray home = QFile::encodeName(profile);
    Environment environment{{"HOME", home}, {"TMPDIR", home}, {"PATH", home + ':' + qgetenv("PATH")}};
    for (const char *name : {"LANG", "LANGUAGE", "LC_ALL", "TZ", "CHROME_DEVEL_SANDBOX"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qgetenv(name));
    }
    return {arguments, environment, profile};
}

} // namespace wheelhouse
