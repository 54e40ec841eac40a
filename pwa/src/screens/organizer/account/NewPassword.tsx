import { Field } from "../../../components/Form";

export function NewPassword({ label, hint = "" }: { label: string; hint?: string }) {
  return (
    <Field
      label={label}
      hint={`At least 8 characters. ${hint}`.trim()}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={8}
      required
    />
  );
}
