// A page's own worker, which answers that page's scripts. `running.js` is the other half.
//
// A browser stops a service worker that has been busy for a minute, and may then send its request to the host. It also
// stops one that is idle, as it is between most taps at a table. It does none of that to this.

import { compile, respond } from "./foeman.js";

const load = async () => (await fetch("foeman.wasm")).arrayBuffer();
compile(load);

addEventListener("message", async ({ data: { id, request } }) => {
  const answer = await respond(load, request, (progress) => postMessage({ id, progress }));
  postMessage({ id, answer }, { transfer: [answer.body.buffer] });
});
