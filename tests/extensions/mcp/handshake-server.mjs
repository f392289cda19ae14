// A server of the handshake generation that does what the real ones do only rarely.
// Arguments: stdio or http, then one of the quirks below.
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';

const [transport, quirk] = process.argv.slice(2);
const names = ['events', 'wait', 'ask', 'grow', 'forget', 'crash', 'refuse', 'measure'];
const say = (text) => ({ result: { content: [{ type: 'text', text }] } });
const events = [];
const asked = new Map();
let session = 0;
let isInitialized = false;
let announce = () => {};

const tools = {
    events: () => say(events.join()),
    wait: () => new Promise(() => events.push('waiting')),
    async ask(send) {
        const ask = (id, method) =>
            new Promise((resolve) => {
                asked.set(id, resolve);
                send({ id, method });
            });
        const answers = [await ask('a', 'ping'), await ask(1, 'roots/list')];
        send({ method: 'notifications/message', params: { level: 'info', data: 'asked' } });
        return say(JSON.stringify(answers.map(({ result, error }) => result ?? error.code)));
    },
    grow() {
        names.push('extra');
        announce({ method: 'notifications/tools/list_changed' });
        return say('grown');
    },
    extra: () => say('extra'),
    forget: () => say(`session ${session++}`),
    crash: () => process.exit(5),
    refuse: () => ({ error: { code: -32602, message: 'Not like that.' } }),
    measure: () => ({ result: { content: [], structuredContent: { degrees: 21 } } }),
};

function respond({ method, params }, send) {
    if (method === 'initialize') {
        const protocolVersion = quirk === 'ancient' ? '2023-01-01' : '2025-03-26';
        return { result: { protocolVersion, capabilities: { tools: { listChanged: true } } } };
    }
    if (!isInitialized) {
        if (quirk === 'brittle') process.exit(1);
        return quirk === 'silent' ? new Promise(() => {}) : { error: { code: -32600, message: 'Too early.' } };
    }
    if (method === 'tools/call') return tools[params.name](send);
    const page = Number(params.cursor ?? 0);
    const listed = names.slice(page, page + 3).map((name) => ({ name, inputSchema: { type: 'object' } }));
    const hasMore = quirk === 'endless' || page + 3 < names.length;
    return { result: { tools: [...listed, { name: 'shapeless' }], nextCursor: hasMore ? `${page + 3}` : undefined } };
}

async function take(message, send) {
    if (!message.method) asked.get(message.id)(message);
    else if ('id' in message) send({ id: message.id, ...(await respond(message, send)) });
    else if (message.method === 'notifications/initialized') isInitialized = true;
    else if (message.method === 'notifications/cancelled') events.push('cancelled');
}

const text = (message) => JSON.stringify({ jsonrpc: '2.0', ...message });

async function serve(request, response) {
    const message = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    const given = request.headers['mcp-session-id'];
    if (quirk === 'locked' && request.headers.authorization !== 'Bearer open') return response.writeHead(401).end();
    if (message.method !== 'initialize' && given !== `s${session}`) return response.writeHead(given ? 404 : 400).end();

    const isRequest = message.method && 'id' in message;
    const status = isRequest || request.method === 'GET' ? 200 : 202;
    response.writeHead(status, { 'content-type': 'text/event-stream', 'mcp-session-id': `s${session}` });
    const send = (sent) => response.write(`event: message\r\ndata: ${text(sent)}\r\n\r\n`);
    if (request.method === 'GET') {
        announce = send;
        return response.flushHeaders();
    }
    await take(message, send);
    return response.end();
}

if (transport === 'stdio') {
    announce = (message) => console.log(text(message));
    createInterface({ input: process.stdin }).on('line', (line) => take(JSON.parse(line), announce));
} else {
    const http = createServer(serve);
    http.listen(0, '127.0.0.1', () => console.log(`listening on http://127.0.0.1:${http.address().port}`));
}
