import { Archive, CalendarDays, Download } from "lucide-preact";
import { Menu } from "../Menu";
import type { AtDesk } from "../props";
import type { Group, Section } from "../sections";

export function More({ view, path, sections }: AtDesk & { sections: Section<AtDesk>[] }) {
  const base = `/desk/e/${view.id}`;
  const itemsOf = (wanted: Group) =>
    sections.flatMap(({ name, label, group, Icon }) =>
      group === wanted && Icon ? [{ label, Icon, href: `${base}/${name}` }] : [],
    );
  if (path[0] === "records") return <Menu title="Records" items={itemsOf("Records")} />;
  return (
    <>
      <Menu title={view.weekly ? "The season" : "Tonight"} items={itemsOf("Tonight")} />
      <Menu title="Share" items={itemsOf("Share")} />
      <Menu title="Set up" items={itemsOf("Set up")} />
      <Menu
        items={
          view.phoneOnly
            ? [
                {
                  label: "Save, move or delete",
                  hint: "It lives only on this phone",
                  Icon: Download,
                  href: `${base}/details`,
                },
                {
                  label: "All nights",
                  hint: "And the next one",
                  Icon: CalendarDays,
                  href: "/desk/phone",
                },
              ]
            : [
                {
                  label: "Records",
                  hint: "History, statistics, exports",
                  Icon: Archive,
                  href: `${base}/more/records`,
                },
                {
                  label: "All events",
                  hint: "And the club's people",
                  Icon: CalendarDays,
                  href: "/desk/events",
                },
              ]
        }
      />
    </>
  );
}
