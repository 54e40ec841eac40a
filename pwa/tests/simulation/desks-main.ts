/** `node main.js SITE SEED...` prints a line of JSON for each seed. `tests/simulation` runs it. */
import { playTwoDesks } from "./desks";
import { ServerFailed } from "./hall";

const [site, ...seeds] = process.argv.slice(2);
for (const seed of seeds.map(Number)) {
  const report = await playTwoDesks(site!, seed);
  console.log(JSON.stringify({ seed, ...report, server_errors: ServerFailed.seen.splice(0) }));
}
