import { ChevronRight, type LucideIcon } from "lucide-preact";

export interface MenuItem {
  label: string;
  href: string;
  Icon: LucideIcon;
  hint?: string;
}

/** A titled list of links. */
export function Menu({ title, items }: { title?: string; items: MenuItem[] }) {
  return items.length ? (
    <>
      {title && <h2 class="menu-title">{title}</h2>}
      <ul class="card menu">
        {items.map(({ label, href, Icon, hint }) => (
          <li key={href}>
            <a href={href}>
              <Icon />
              <span class="grow">
                {label} {hint && <small class="quiet">{hint}</small>}
              </span>
              <ChevronRight />
            </a>
          </li>
        ))}
      </ul>
    </>
  ) : null;
}
