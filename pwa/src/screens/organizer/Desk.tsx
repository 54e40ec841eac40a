/** The organizer's screens, which load apart from the players'. */
import { isSite } from "../../api/site";
import type { WithStats } from "../../components/stats";
import { startDesks } from "../../desk/sessions";
import { Account } from "./account/Account";
import { ClubDesk } from "./club/ClubDesk";
import "./desk.css";
import { EventDesk } from "./event/EventDesk";
import { PhoneNights } from "./phoneOnly/PhoneNights";
import { Opening } from "./series/Opening";

startDesks();

export function Desk({ path: [area = "", ...rest], ...stats }: WithStats & { path: string[] }) {
  const [id, ...within] = rest;
  if (area === "e" && id) return <EventDesk key={id} id={id} path={within} {...stats} />;
  if (area === "phone" || isSite) return <PhoneNights screen={id} />;
  if (area === "setup" || area === "invite" || area === "sign-up" || area === "reset")
    return <Account kind={area} />;
  if (!area) return <Opening />;
  return <ClubDesk area={area} path={rest} {...stats} />;
}
