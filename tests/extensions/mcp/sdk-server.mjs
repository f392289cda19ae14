// A server on the protocol's own SDK that accepts only the stateless protocol. Argument: stdio or http.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { McpServer, createMcpHandler, fromJsonSchema } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const say = (text) => ({ content: [{ type: 'text', text }] });
const events = [];
let grown = false;
let handler;

function build() {
    const server = new McpServer({ name: 'sdk', version: '1' }, { capabilities: { tools: { listChanged: true } } });
    const addExtra = () => server.registerTool('extra', {}, () => say('extra'));
    const inputSchema = fromJsonSchema({
        type: 'object',
        properties: { region: { type: 'string', 'x-mcp-header': 'Region' }, count: { type: 'integer' } },
    });
    server.registerTool('where', { inputSchema }, ({ region }) => say(region));
    server.registerTool('events', {}, () => say(events.join()));
    server.registerTool('wait', {}, ({ mcpReq }) => {
        events.push('waiting');
        return new Promise(() => mcpReq.signal.addEventListener('abort', () => events.push('cancelled')));
    });
    server.registerTool('grow', {}, () => {
        grown = true;
        addExtra();
        handler?.notify.toolsChanged();
        return say('grown');
    });
    server.registerResource('note', 'note://a', {}, (uri) => ({ contents: [{ uri: uri.href, text: 'A note' }] }));
    if (grown) addExtra();
    return server;
}

if (process.argv[2] === 'stdio') {
    serveStdio(build, { legacy: 'reject' });
} else {
    handler = createMcpHandler(build, { legacy: 'reject' });
    const http = createServer(async (request, response) => {
        const closed = new AbortController();
        response.on('close', () => closed.abort());
        const { method, headers } = request;
        const body = Buffer.concat(await request.toArray());
        const answer = await handler.fetch(
            new Request('http://127.0.0.1/mcp', { method, headers, body, signal: closed.signal }),
        );
        response.writeHead(answer.status, Object.fromEntries(answer.headers));
        Readable.from(answer.body ?? []).pipe(response);
    });
    http.listen(0, '127.0.0.1', () => console.log(`listening on http://127.0.0.1:${http.address().port}`));
}
