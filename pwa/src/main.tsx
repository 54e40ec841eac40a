import { render } from "preact";
import { network } from "./api/network";
import { keepFocus } from "./browser/focus";
import { recall } from "./browser/preferences";
import { path, startRouter } from "./browser/router";
import { ignoreSecondTaps } from "./browser/secondTap";
import { followTextSize } from "./browser/textSize";
import { opensOffline, startWorker } from "./browser/updates";
import { Settle } from "./components/pad/Pad";
import { isKeepingScore } from "./event/evening";
import { App } from "./screens/App";
import { CheckScore } from "./screens/player/lazily";
import { RulesTab, StandingsTab } from "./screens/player/Player";
import { Finish } from "./screens/player/Winnings";
import "./styles/index.css";
import { onScreen, store } from "./sync/session";
import { sweep } from "./sync/sweep";

const root = document.getElementById("app")!;
root.textContent = "";
startRouter();
keepFocus();
ignoreSecondTaps();
render(<App />, root);
followTextSize();

startWorker(() => {
  const view = onScreen?.view.value;
  return path.value === "/quick" || (!!view && isKeepingScore(view));
});

// An organizer's commands are sent from any screen, their own pad included.
if (recall("desk")) void import("./desk/sessions").then((desks) => desks.startDesks());

// These wait until the screen that the player came for is up.
setTimeout(() => {
  void sweep(store, network, onScreen?.id).catch(() => {});
  if (!opensOffline)
    for (const screen of [Settle, StandingsTab, RulesTab, Finish, CheckScore]) void screen.fetch();
}, 3000);
