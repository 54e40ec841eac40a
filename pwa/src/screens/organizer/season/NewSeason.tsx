import { call } from "../../../api/client";
import { go } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { today } from "../../../event/dates";
import { chosenRules, RulesChoice } from "../rules/RulesChoice";

export function NewSeason() {
  async function create(values: Record<string, string>) {
    const { name = "", place, starts, weeks } = values;
    const rules = chosenRules(values);
    const body = { name, place, starts, rounds: Number(weeks), rules };
    const { id } = await call("POST", "events", { body: { ...body, kind: "season" } });
    go(`/desk/e/${id}/teams`, { replace: true });
  }
  return (
    <>
      <h2>New season</h2>
      <Form submit="Create the season" onSubmit={create}>
        <Field label="Name" name="name" defaultValue="Euchre League" maxLength={60} required />
        <Field label="Place" name="place" maxLength={200} />
        <Field
          label="First night"
          hint="Every week is on this day, at this time."
          name="starts"
          type="datetime-local"
          defaultValue={`${today()}T19:00`}
          required
        />
        <Field
          label="Weeks"
          hint="Not counting playoffs. You can change it later."
          name="weeks"
          type="number"
          min={1}
          max={99}
          defaultValue="10"
          required
        />
        <RulesChoice preset="league" />
      </Form>
    </>
  );
}
