#include "core/canvas/PageServer.h"

#include "core/canvas/SharedScript.h"
#include "core/http/HttpServer.h"

namespace wheelhouse::canvas {
namespace {

// The frame inherits this policy. No policy keeps a page from leaving for another address, but its
// parent's does: that is why there is a frame.
constexpr auto pagePolicy =
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; "
    "img-src data: blob:; media-src data: blob:; font-src data:; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types default; "
    "frame-ancestors 'none'; sandbox allow-scripts allow-forms allow-modals";

constexpr auto framingPage =
    R"(<!doctype html><meta name="viewport" content="width=device-width"><title>%1</title>)"
    R"(<iframe title="%1" sandbox="allow-scripts allow-forms allow-modals" )"
    R"(style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0" srcdoc="%2"></iframe>)"_L1;

// Without this base, a link to a place in the page would count as leaving it.
constexpr auto guardedPage =
    R"(<base href="about:srcdoc"><script data-page="%1" data-refusal="%2">%3</script>)"_L1;

HttpAnswer answerFor(const PageFinder &find, const QString &guard, const InboundRequest &request)
{
    const std::optional<LivePage> found = request.method == "GET" ? find(request.path) : std::nullopt;
    if (!found)
        return plainAnswer(404, Tr::tr("There is no such page. Open it again from the Canvas panel."));

    const QString refusal = Tr::tr("This browser is too old to keep the page from contacting other "
                                   "computers. Update it, then open the page again.");
    const QString page = guardedPage.arg(found->html.toHtmlEscaped(), refusal.toHtmlEscaped(), guard);
    return {.contentType = "text/html; charset=utf-8",
            .body = framingPage.arg(found->title.toHtmlEscaped(), page.toHtmlEscaped()).toUtf8(),
            .headers = {{"Content-Security-Policy", pagePolicy},
                        {"Connection-Allowlist", "()"}, // Chromium needs it beside the guard.
                        {"X-DNS-Prefetch-Control", "off"}}};
}

} // namespace

Result<std::unique_ptr<HttpServer>> makePageServer(const PageFinder &find)
{
    const Result<QString> guard = sharedScript("canvas/guard-page.js"_L1);
    if (!guard)
        return failure(guard);
    return std::make_unique<HttpServer>(
        HttpRules(),
        [find, guard = *guard](const InboundRequest &request, const HttpServer::Respond &respond) {
            respond(answerFor(find, guard, request));
        });
}

} // namespace wheelhouse::canvas
