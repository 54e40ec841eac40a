/** `node table-main.js SITE SEED...` prints a line of JSON for each seed. */
import { ServerFailed } from "./hall";
import { playTable } from "./table";

const [site, ...seeds] = process.argv.slice(2);
for (const seed of seeds.map(Number)) {
  const report = await playTable(site!, seed);
  console.log(JSON.stringify({ seed, ...report, server_errors: ServerFailed.seen.splice(0) }));
}
