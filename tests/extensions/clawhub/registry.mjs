// A ClawHub registry in memory, on loopback. Its fingerprints come from the clawhub package.
// A changelog of "suspicious", "malware" or "escapes" makes a release so. A search for "@requests" lists what it was sent.
import { Buffer } from "node:buffer";
import console from "node:console";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { URL } from "node:url";
import { buildSkillFingerprint, sha256Hex } from "clawhub/dist/skills.js";

const { zipSync } = createRequire(import.meta.resolve("clawhub/package.json"))("fflate");
const token = "Bearer a-hub-token-for-the-tests";
const releases = [];
const blobs = [];
const requests = [];

function releasesOf(slug, owner) {
    const named = releases.filter(release => release.slug === slug);
    return named.filter(release => release.ownerHandle === (owner ?? named.at(-1)?.ownerHandle));
}

function zipOf(release) {
    const files = Object.fromEntries(release.files.map(file => [file.path, blobs[file.storageId]]));
    if (release.changelog === "escapes")
        files["../escaped"] = Buffer.from("x");
    return Buffer.from(zipSync(files));
}

function describe(release) {
    const { slug, displayName, version, changelog, ownerHandle } = release;
    return {
        skill: { slug, displayName, summary: `All about ${slug}`, tags: {}, stats: {}, createdAt: 1, updatedAt: 1 },
        latestVersion: { version, changelog, createdAt: 1 },
        version: { version, changelog, createdAt: 1 },
        owner: { handle: ownerHandle },
        moderation: { isSuspicious: changelog === "suspicious", isMalwareBlocked: changelog === "malware" },
    };
}

function search(words) {
    if (words === "@requests")
        return requests.splice(0).map(summary => ({ score: 1, slug: "request", summary }));
    const latest = new Map(releases.map(release => [`${release.ownerHandle}/${release.slug}`, release]));
    return [...latest.values()].filter(release => release.displayName.toLowerCase().includes(words))
        .map(({ slug, ownerHandle, displayName, version }) => ({ score: 1, slug, ownerHandle, displayName, version }));
}

function get(path, query) {
    const [route, slug] = path.split("/");
    const known = releasesOf(slug ?? query.get("slug"), query.get("ownerHandle"));
    if (route === "search")
        return { results: search(query.get("q")) };
    if (route === "whoami")
        return { user: { handle: "team" } };
    if (known.length === 0)
        return undefined;
    if (route === "resolve") {
        const match = known.find(release => buildSkillFingerprint(release.files) === query.get("hash"));
        return { match: match ? { version: match.version } : null, latestVersion: { version: known.at(-1).version } };
    }
    if (route === "skills")
        return describe(known.at(-1));
    const wanted = known.find(release => release.version === query.get("version"));
    return wanted && zipOf(wanted);
}

function post(path, body) {
    // As ClawHub does, it names another origin for uploads: here, itself by another name.
    if (path === "skills/-/upload-url")
        return { uploadUrl: `http://localhost:${server.address().port}/api/v1/skills/-/upload/t`, uploadTicket: "t" };
    if (path === "skills/-/upload/t")
        return { storageId: String(blobs.push(body) - 1) };
    const release = JSON.parse(body);
    if (!release.acceptLicenseTerms || release.files.some(file => sha256Hex(blobs[file.storageId]) !== file.sha256))
        return undefined;
    releases.push(release);
    return { ok: true, skillId: "s", versionId: "v", publicationStatus: "published" };
}

const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const path = url.pathname.replace("/api/v1/", "");
    const body = Buffer.concat(await request.toArray());
    if (url.searchParams.get("q") !== "@requests")
        requests.push(`${url.hostname} ${path} ${request.headers.authorization ? "token" : "anonymous"}`);

    if (path === "/.well-known/clawhub.json")
        return response.end(JSON.stringify({ apiBase: url.origin }));
    if (path === "download")
        return response.writeHead(302, { location: `http://localhost:${url.port}/api/v1/storage${url.search}` }).end();
    if ((request.method === "POST" || path === "whoami") && request.headers.authorization !== token)
        return response.writeHead(401).end("Unauthorized");
    const reply = request.method === "POST" ? post(path, body) : get(path, url.searchParams);
    if (!reply)
        return response.writeHead(404).end("Skill not found");
    return response.end(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
});
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
