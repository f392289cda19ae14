// Usage: stand-in.mjs PORT
// Stands in for Ollama's search and for a Graphiti server. Each answer repeats what was asked.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const answers = {
  "/api/experimental/web_search": ({ query }) => ({
    results: [{ title: `All about ${query}`, url: "https://tides.example/", content: "Twice a day." }],
  }),
  "/api/experimental/web_fetch": ({ url }) => ({ title: `The page at ${url}`, content: "High water at six." }),
  "/messages": ({ messages }) => {
    remembered.push(...messages.map((message) => message.content));
    return { success: true };
  },
  "/search": ({ query, group_ids: [group] }, { authorization }) => ({
    facts: remembered
      .filter((fact) => authorization === "Bearer a-key-for-the-graph" && fact.includes(query))
      .map((fact) => ({ name: group, fact })),
  }),
};
const remembered = [];

const server = createServer(async (request, response) => {
  const answer = answers[request.url];
  if (answer) response.end(JSON.stringify(answer(await json(request), request.headers)));
  else response.writeHead(404).end();
});
server.listen(Number(process.argv[2]), "127.0.0.1", () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
