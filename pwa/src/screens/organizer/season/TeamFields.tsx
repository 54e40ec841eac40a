import { Field } from "../../../components/Form";

export function TeamFields({ name = "", players = [] }: { name?: string; players?: string[] }) {
  const player = { list: "club-people", maxLength: 60, autocomplete: "off", required: true };
  return (
    <>
      <Field label="First player" name="first" defaultValue={players[0]} {...player} />
      <Field label="Second player" name="second" defaultValue={players[1]} {...player} />
      <Field
        label="Team name"
        hint="Leave it empty to go by the players' names."
        name="name"
        defaultValue={name}
        maxLength={60}
        autocomplete="off"
      />
    </>
  );
}

export const typedTeam = ({ name, first = "", second = "" }: Record<string, string>) => ({
  name,
  players: [first, second],
});
