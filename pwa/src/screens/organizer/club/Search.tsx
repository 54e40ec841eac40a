import { useState } from "preact/hooks";
import { Field } from "../../../components/Form";
import { hasLetters } from "../../../event/search";

export function useSearch() {
  const [typed, setTyped] = useState("");
  return { typed, setTyped, finds: (name: string) => hasLetters(name, typed) };
}

export function Search({ typed, setTyped }: ReturnType<typeof useSearch>) {
  return (
    <Field
      label="Find someone"
      type="search"
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
    />
  );
}
