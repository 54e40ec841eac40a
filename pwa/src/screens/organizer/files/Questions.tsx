/** What a score sheet leaves open. Each answer has the sheet read again. */
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import "../lists/lists.css";

interface Props {
  questions: Schemas["SheetQuestion"][];
  answer(key: string, value: string): Promise<unknown>;
}

export function Questions({ questions, answer }: Props) {
  if (!questions.length) return null;
  return (
    <section class="card stack">
      <h3>Settle these first</h3>
      {questions.map((each) => (
        <Question key={each.key} question={each} answer={answer} />
      ))}
    </section>
  );
}

function Question({
  question,
  answer,
}: Pick<Props, "answer"> & { question: Schemas["SheetQuestion"] }) {
  const action = useAction();
  return (
    <fieldset>
      <legend class="listed-doubt">{question.note}</legend>
      {question.choices.map(({ value, label }) => (
        <label key={value} class="check">
          <input
            type="radio"
            name={question.key}
            checked={value === question.answer}
            onChange={() => action.run(() => answer(question.key, value))}
          />
          <span>{label}</span>
        </label>
      ))}
      <Problem>{action.error}</Problem>
    </fieldset>
  );
}
