#include "core/api/browser/BrowserArguments.h"

#include "core/base/EnumList.h"
#include "core/browser/PageActions.h"
#include "core/web/AddressRules.h"

namespace wheelhouse {

QList<Parameter> browserParameters()
{
    using enum Parameter::Type;
    return {
        {.name = u"action"_s,
         .description = u"open: navigate in a new tab"_s,
         .required = true,
         .choices = namesOf<BrowserAction>()},
        {.name = u"url"_s, .description = u"For navigate, open"_s, .aliases = {u"targetUrl"_s}},
        {.name = u"ref"_s, .description = u"Element from the snapshot, such as e3"_s},
        {.name = u"selector"_s},
        {.name = u"text"_s,
         .description = u"Words to type, choose or click; key to press; JavaScript to evaluate"_s,
         .aliases = {u"value"_s, u"key"_s, u"script"_s, u"expression"_s, u"fn"_s}},
        {.name = u"submit"_s, .type = Boolean, .description = u"Press Enter after typing"_s},
        {.name = u"tab"_s, .type = Integer, .description = u"Default: the current one"_s},
        {.name = u"fullPage"_s, .type = Boolean, .description = u"For screenshot"_s},
        // A result that calls for one of these names it.
        {.name = u"confirm"_s, .type = Boolean},
        {.name = u"offset"_s, .type = Integer},
    };
}

Result<BrowserCall> readBrowserCall(const Arguments &arguments)
{
    using enum BrowserAction;
    BrowserCall call{.action = fromName<BrowserAction>(arguments.text("action"_L1)).value(),
                     .tab = arguments.integer("tab"_L1, 0),
                     .ref = arguments.text("ref"_L1),
                     .selector = arguments.text("selector"_L1),
                     .text = arguments.text("text"_L1),
                     .submit = arguments.flag("submit"_L1),
                     .confirm = arguments.flag("confirm"_L1),
                     .fullPage = arguments.flag("fullPage"_L1),
                     .offset = arguments.integer("offset"_L1, 0)};
    const auto needs = [&call](const QString &what) {
        return failure(ErrorCode::InvalidRequest, u"%1 needs %2."_s.arg(nameOf(call.action), what));
    };
    if (!call.ref.isEmpty())
        call.selector.clear();
    const bool namesElement = !call.ref.isEmpty() || !call.selector.isEmpty();
    if (call.action == Click && !namesElement && call.text.isEmpty())
        return needs(u"\"ref\" from a snapshot, the element's \"text\", or a CSS \"selector\""_s);
    if (call.action == Type && !namesElement)
        return needs(u"\"ref\" from a snapshot, or a CSS \"selector\""_s);
    if ((call.action == Type || call.action == Evaluate) && !arguments.has("text"_L1))
        return needs(u"\"text\""_s);
    if (call.action == Press && !pressableKeys().contains(call.text, Qt::CaseInsensitive))
        return needs("one of these in \"text\": "_L1 + pressableKeys().join(", "_L1));
    if (call.action != Navigate && call.action != Open)
        return call;

    if (!arguments.has("url"_L1))
        return needs(u"\"url\""_s);
    return parseWebAddress(arguments.text("url"_L1)).transform([&call](const QUrl &url) {
        call.url = url;
        call.site = siteOf(url);
        return call;
    });
}

} // namespace wheelhouse
