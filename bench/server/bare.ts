// The yardstick: a Fastify route that reads the same body and does nothing with it.
import Fastify from "fastify";

const app = Fastify();
app.post("/api/daily/:date/wins", async () => ({ moves: 50, timeMs: 60_000, rank: 1, players: 1 }));
console.log(`The bare route is at ${await app.listen({ port: 0, host: "127.0.0.1" })}/`);
