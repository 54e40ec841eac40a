import { render } from "preact";
import { network } from "./api/client";
import { ignoreSecondTaps } from "./browser/secondTap";
import { Settle } from "./components/pad/Pad";
import { App } from "./screens/App";
import { isKeepingScore } from "./state/evening";
import { keepFocus } from "./state/focus";
import { path, startRouter } from "./state/router";
import { onScreen, store } from "./state/session";
import { opensOffline, startWorker } from "./state/updates";
import "./styles/index.css";
import { sweep } from "./sync/sweep";

const root = document.getElementById("app")!;
root.textContent = "";
startRouter();
keepFocus();
ignoreSecondTaps();
render(<App />, root);

startWorker(() => {
  const night = onScreen?.night.value;
  return path.value === "/quick" || (!!night && isKeepingScore(night));
});

// These wait until the screen that the player came for is up.
setTimeout(() => {
  void sweep(store, network, onScreen?.id).catch(() => {});
  if (!opensOffline) void Settle.fetch();
}, 3000);
