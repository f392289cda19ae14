// A provider that lists as many models as it is told to.
import { createServer } from "node:http";

const data = Array.from({ length: Number(process.argv[2]) }, (_, n) => ({ id: `vendor/m${n}x`, name: `Model ${n}` }));
const server = createServer((_, response) => response.end(JSON.stringify({ data })));
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
