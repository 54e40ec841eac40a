import { call } from "../../../api/client";
import { go } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { today } from "../../../event/dates";
import { chosenRules, RulesChoice } from "../rules/RulesChoice";

export function NewNight() {
  async function create(values: Record<string, string>) {
    const { name = "", place, contact, starts, rounds } = values;
    const body = {
      name,
      place,
      contact,
      starts,
      rounds: Number(rounds),
      weekly: !!values.weekly && !!starts,
      rules: chosenRules(values),
    };
    const { id } = await call("POST", "events", { body });
    go(`/desk/e/${id}/players`, { replace: true });
  }
  const weekday = new Date().toLocaleDateString("en-US", { weekday: "long" });
  return (
    <>
      <h2>New night</h2>
      <Form submit="Create the night" onSubmit={create}>
        <Field
          label="Name"
          name="name"
          defaultValue={`${weekday} Euchre`}
          maxLength={60}
          required
        />
        <Field label="Place" name="place" maxLength={200} />
        <Field
          label="Starts"
          name="starts"
          type="datetime-local"
          defaultValue={`${today()}T19:00`}
        />
        <label class="check">
          <input type="checkbox" name="weekly" defaultChecked /> Every week, with one lasting code
        </label>
        <Field
          label="Rounds"
          name="rounds"
          type="number"
          min={1}
          max={20}
          defaultValue="8"
          required
        />
        <Field label="Contact" hint="Shown on the public page." name="contact" maxLength={200} />
        <RulesChoice preset="legion" />
      </Form>
    </>
  );
}
