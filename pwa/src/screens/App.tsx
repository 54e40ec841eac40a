import { useErrorBoundary } from "preact/hooks";
import { isSite } from "../api/site";
import { loadAt, path } from "../browser/router";
import { Empty } from "../components/Feedback";
import { Frame } from "../components/Frame";
import { lazy } from "../components/lazy";
import { ScanSeating } from "./player/ByQr";
import { Home } from "./player/Home";
import { Join } from "./player/Join";
import { Player } from "./player/Player";

const Quick = lazy(() => import("./player/Quick").then((module) => module.Quick));
const StatsPages = lazy(() => import("./stats/Pages").then((module) => module.Pages));
const Desk = lazy(async () => {
  const [, module] = await Promise.all([StatsPages.fetch(), import("./organizer/Desk")]);
  return module.Desk;
});
const PublicStats = lazy(() => import("./stats/PublicStats").then((module) => module.PublicStats));
const Tv = lazy(() => import("./tv/Tv").then((module) => module.Tv));

export function App() {
  const [error] = useErrorBoundary();
  const [area = "", id = "", ...rest] = path.value.split("/").slice(1).map(decoded);
  if (error) {
    return (
      <Frame title="Upcard">
        <Empty title="This screen went wrong">
          <p>Your scores are safe on this phone.</p>
          <button class="main" onClick={() => loadAt("/home")}>
            Start again
          </button>
        </Empty>
      </Frame>
    );
  }
  if (area === "e" && id) return <Player key={id} id={id} path={rest} StatsPages={StatsPages} />;
  if (area === "scan") return <ScanSeating key={id} id={id} />;
  if (area === "quick") return <Quick />;
  if (area === "desk") return <Desk path={[id, ...rest]} StatsPages={StatsPages} />;
  if (isSite) return <Home resume={area === ""} />;
  // A QR code is smaller in capitals, and people type either.
  if (area.toLowerCase() === "j" && id) return <Join key={id} code={id} />;
  if (area === "tv" && id) return <Tv publicId={id} />;
  if (area === "stats" && id) return <PublicStats publicId={id} path={rest} />;
  return <Home resume={area === ""} />;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
