// Runs first in the frame of a live page (core/canvas/PageHost.cpp), and then writes the page.
//
// Content Security Policy covers neither WebRTC nor <link rel=preconnect>. So WebRTC is taken away, and no <link>
// can be made. Nor can an <iframe>, which would have WebRTC again. The page may replace any built-in function
// later, so the checks use only those that are bound here.
/* global window, document, Document, DOMImplementation, Element, ShadowRoot */
(() => {
  "use strict";
  const { page, refusal } = document.currentScript.dataset;
  document.currentScript.remove();

  // Without Connection-Allowlist, Chromium connects to an address before it refuses to go there, and no script can
  // keep a page from trying. Version 150 does so, and 156 is the oldest that is known not to.
  const chromiumVersion = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]);
  if (!window.trustedTypes || chromiumVersion < 156) {
    console.warn(refusal);
    document.documentElement.style.cssText = "padding: 2em; font: 1.1em system-ui";
    document.documentElement.append(refusal);
    return;
  }

  const { apply } = Reflect;
  const { slice } = String.prototype;
  const matcher = (pattern) => pattern.exec.bind(pattern);

  // The stand-ins parse as the originals do, and show nothing. XML can spell a tag with a prefix or an entity.
  const findTag = matcher(/(<\/?(?:[^\s<>/:]+:)?)(?:(link)|iframe)(?=[\s/>]|$)|<!ENTITY/gi);
  function disarmed(markup) {
    let result = "";
    let done = 0;
    for (let tag; (tag = findTag(markup)); done = tag.index + tag[0].length) {
      result += apply(slice, markup, [done, tag.index]);
      result += tag[1] ? tag[1] + (tag[2] ? "meta" : "noembed") : "&lt;!ENTITY";
    }
    return result + apply(slice, markup, [done]);
  }

  // The next write could finish a tag's name that this one begins.
  const isWrite = matcher(/^Document write/);
  const endsInTagName = matcher(/<[^\s<>]*$/);
  window.trustedTypes.createPolicy("default", {
    createHTML: (markup, _type, sink) => disarmed(markup) + (isWrite(sink) && endsInTagName(markup) ? " " : ""),
    // What a javascript: address evaluates to would become a document without this guard.
    createScript: (code, _type, sink) => (sink === "Location href" ? `${code}\n;void 0` : code),
    createScriptURL: (address) => address,
  });
  // A library's own policy then yields plain strings, which pass through ours.
  window.trustedTypes.createPolicy = (_name, rules) => rules;

  const isBarred = matcher(/(?:^|:)(?:link|iframe)$/i);
  for (const [owner, method, place] of [
    [Document.prototype, "createElement", 0],
    [Document.prototype, "createElementNS", 1],
    [DOMImplementation.prototype, "createDocument", 1],
  ]) {
    const create = owner[method];
    owner[method] = function (...given) {
      if (given.length > place) {
        const name = `${given[place] ?? ""}`;
        given[place] = isBarred(name) ? "meta" : name;
      }
      return apply(create, this, given);
    };
  }

  for (const name of Object.getOwnPropertyNames(window)) {
    if (/^(webkit|moz)?RTC|^XSLTProcessor$/.test(name)) delete window[name];
  }
  // A subclass of these could make one, but libraries use them with `instanceof`.
  window.HTMLLinkElement = class {};
  window.HTMLIFrameElement = class {};
  delete Document.parseHTML;
  delete Element.prototype.setHTML;
  delete ShadowRoot.prototype.setHTML;

  document.write(disarmed(page));
})();
