// Stands in for ClawHub and npm on loopback, and prints each request.
// Usage: node registry.mjs FOLDER, where FOLDER/<name> is a skill or, with a package.json, an npm package.
// A download trickles, and does not end, for as long as FOLDER/hold has text in it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";

const folder = process.argv[2];
const read = path => readFileSync(`${folder}/${path}`, "utf8");
const having = file => readdirSync(folder).filter(name => existsSync(`${folder}/${name}/${file}`));
const skillOf = slug => ({ slug, displayName: slug, ownerHandle: "harbour", ...JSON.parse(read(`${slug}/hub.json`)) });
const packageOf = name => JSON.parse(read(`${name}/package.json`));
const tarball = name => execFileSync("tar", ["czf", "-", "-C", folder, `--transform=s/^${name}/package/`, name]);

function answer(url) {
    const [last] = url.pathname.split("/").slice(-1);
    const matching = (names, key) => names.filter(name => url.searchParams.get(key).split(" ").some(word => name.includes(word)));
    if (url.pathname === "/api/v1/search")
        return { results: matching(having("hub.json"), "q").map(slug => ({ score: 1, ...skillOf(slug) })) };
    if (url.pathname === "/api/v1/download")
        return execFileSync("tar", ["czf", "-", "-C", `${folder}/${url.searchParams.get("slug")}`, "SKILL.md"]);
    if (url.pathname.startsWith("/api/v1/skills/")) {
        const skill = skillOf(last);
        return { skill, latestVersion: skill, owner: { handle: skill.ownerHandle }, moderation: skill.moderation ?? null };
    }
    if (url.pathname === "/-/v1/search")
        return { objects: matching(having("package.json"), "text").map(name => ({ package: { maintainers: [], ...packageOf(name) } })) };
    if (last.endsWith(".tgz"))
        return tarball(last.slice(0, -4));
    const manifest = packageOf(last);
    const integrity = `sha512-${createHash("sha512").update(tarball(last)).digest("base64")}`;
    const versions = { [manifest.version]: { ...manifest, dist: { integrity, tarball: `${url.origin}/${last}.tgz` } } };
    return { name: last, "dist-tags": { latest: manifest.version }, versions };
}

const server = createServer(async (request, response) => {
    console.log(request.method, request.url);
    try {
        const body = answer(new URL(request.url, `http://${request.headers.host}`));
        if (!Buffer.isBuffer(body))
            return response.setHeader("Content-Type", "application/json").end(JSON.stringify(body));
        response.writeHead(200, { "Content-Length": body.length });
        let sent = 0;
        for (; read("hold") !== ""; await pause(50)) {
            if (sent < body.length - 1)
                response.write(body.subarray(sent, ++sent));
        }
        response.end(body.subarray(sent));
    } catch {
        response.writeHead(404).end("Not found");
    }
});
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
