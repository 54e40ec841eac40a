import { Frame } from "../../components/Frame";
import { Pages } from "./Pages";

export function PublicStats({ publicId, path }: { publicId: string; path: string[] }) {
  const link = encodeURIComponent(publicId);
  return (
    <Frame title="Statistics">
      <Pages place={{ via: { public_id: publicId }, href: `/stats/${link}` }} path={path} />
      <a class="button plain" href={`/p/${link}`}>
        The event's public page
      </a>
    </Frame>
  );
}
