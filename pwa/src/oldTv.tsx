/** The TV alone, for the browsers in older smart TVs. `public/old-browser` loads it. */
import "core-js/stable";
import { render } from "preact";
import { path } from "./browser/router";
import { Tv } from "./screens/tv/Tv";

function OldTv() {
  return <Tv publicId={path.value.split("/")[2] ?? ""} />;
}

const root = document.getElementById("app")!;
root.textContent = "";
render(<OldTv />, root);
