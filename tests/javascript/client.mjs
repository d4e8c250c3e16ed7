// A stock JSON-RPC client wins a game through the real process: `node client.mjs COMMAND...`.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { JSONRPCClient } from "json-rpc-2.0";

const [command, ...rest] = process.argv.slice(2);
const engine = spawn(command, rest, { stdio: ["pipe", "pipe", "inherit"] });
const client = new JSONRPCClient((request) => void engine.stdin.write(`${JSON.stringify(request)}\n`));
createInterface(engine.stdout).on("line", (line) => client.receive(JSON.parse(line)));

client.notify("new", { seed: 42 });
const refusal = await client.request("play", { move: "7 4" }).catch((error) => error);
const batch = await client.requestAdvanced(
  ["table", "code"].map((method) => ({ jsonrpc: "2.0", id: method, method })),
);
let table = batch[0].result;
while (!table.can_finish) {
  table = await client.request("play", { move: (await client.request("advise")).move });
}
table = await client.request("finish");
console.log(refusal.data.reason, batch[1].id, table.status);
engine.stdin.end();
