/** `node main.js SITE SEED[:FORMAT]...` prints a line of JSON for each seed. `tests/simulation` runs it. */
import { playTwoDesks } from "./desks";
import { ServerFailed } from "./hall";

const [site, ...seeds] = process.argv.slice(2);
for (const [seed, format] of seeds.map((each) => each.split(":"))) {
  const report = await playTwoDesks(site!, Number(seed), format);
  console.log(JSON.stringify({ seed, ...report, server_errors: ServerFailed.seen.splice(0) }));
}
