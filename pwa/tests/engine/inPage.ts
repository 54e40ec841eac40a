/** For the browser tests: the app's own module, where a test's script can call it. */
import { askEngine, engineState, startEngine } from "../../src/desk/engine";

const seen: unknown[] = [];
engineState.subscribe((state) => seen.push(state));
Object.assign(window, { engine: { ask: askEngine, start: startEngine, seen } });
