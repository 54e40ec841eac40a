import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { useStep } from "../../../browser/router";
import { Empty, Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { isolated, plural } from "../../../scoring/words";
import { Search, useSearch } from "./Search";
import { Merge, Rename } from "./PersonForms";

type Person = Schemas["ClubPerson"];

const about = ({ events, banned, erased, short_name }: Person) =>
  [
    short_name && `Goes by ${isolated(short_name)}`,
    banned && "Banned",
    erased && "Name erased",
    events ? plural(events, "event") : "Yet to play",
  ]
    .filter(Boolean)
    .join(" · ");

export function People() {
  const people = useLoad(() => call("GET", "people"));
  const [openId, open] = useStep<string>();
  const search = useSearch();
  function done() {
    people.retry();
    open();
  }

  function list(all: Person[]) {
    const person = all.find(({ id }) => id === openId);
    if (person) return <PersonSheet key={person.id} person={person} done={done} />;
    if (!all.length) {
      return (
        <Empty title="Nobody yet">
          <p>Everyone you add to a night or a team is kept here from week to week.</p>
        </Empty>
      );
    }
    const shown = all.filter(({ name, short_name }) => search.finds(`${name} ${short_name}`));
    return (
      <>
        <h2>The club's people ({all.length})</h2>
        <p class="quiet">Tap a name to change, shorten, merge, ban or erase it.</p>
        {all.length > 12 && <Search {...search} />}
        <ul class="card list door-list">
          {shown.map((each) => (
            <li key={each.id} class="door-row">
              <button
                class="door-name"
                onClick={() => {
                  open(each.id);
                  scrollTo(0, 0);
                }}
              >
                <span>{each.name}</span> <small>{about(each)}</small>
              </button>
            </li>
          ))}
          {!shown.length && <li>Nobody has that name.</li>}
        </ul>
      </>
    );
  }
  return <Waiting on={people}>{list}</Waiting>;
}

function PersonSheet({ person, done }: { person: Person; done(): void }) {
  const { id, name, banned, erased } = person;
  const ban = () =>
    call("PATCH", "people/{person_id}", {
      params: { person_id: id },
      body: { banned: !banned },
    }).then(done);
  return (
    <>
      <h2>{name}</h2>
      <p class="quiet">{about(person)}</p>
      {erased ? (
        <p>This person's name was erased on request. Their results are kept.</p>
      ) : (
        <>
          <Rename person={person} done={done} />
          <Merge person={person} done={done} />
          <details class="card door-fold" open={banned}>
            <summary>{banned ? "Banned from the club" : "Ban from the club"}</summary>
            <div class="stack">
              <p>
                A banned player cannot be added, sign up or join, and comes off every night that has
                not seated them. Their phones are shut out of every event until the ban is lifted.
                If they are playing now, also drop them on the Seating screen.
              </p>
              <ActionButton class={banned ? "" : "danger"} onClick={ban}>
                {banned ? "Lift the ban" : `Ban ${name}`}
              </ActionButton>
            </div>
          </details>
          <details class="card door-fold">
            <summary>Erase this name</summary>
            <div class="stack">
              <p>
                For someone who asks to be forgotten. Their results stay, as a “Former player”. That
                also replaces the name wherever it was typed in full. This cannot be undone.
                {banned && " With the name gone, Upcard cannot keep them from signing up again."}
              </p>
              <ActionButton
                class="danger"
                onClick={() =>
                  call("DELETE", "people/{person_id}/name", { params: { person_id: id } }).then(
                    done,
                  )
                }
              >
                Erase “{name}” for good
              </ActionButton>
            </div>
          </details>
        </>
      )}
      <button class="plain" onClick={done}>
        Back to the list
      </button>
    </>
  );
}
