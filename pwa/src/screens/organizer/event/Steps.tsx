/** The top of a night's desk: its step, and what to do next. */
import type { AtDesk } from "../props";
import { nextOf, stepOf, STEPS } from "./progress";
import "./steps.css";

export function Steps(at: AtDesk) {
  const now = STEPS.indexOf(stepOf(at));
  return (
    <ol class="night-steps" aria-label="Steps of the night">
      {STEPS.map((step, index) => (
        <li
          key={step}
          class={index < now ? "past" : undefined}
          aria-current={index === now ? "step" : undefined}
        >
          {step}
        </li>
      ))}
    </ol>
  );
}

export function NextAction(at: AtDesk) {
  const { title, text, links } = nextOf(at);
  return (
    <section class="card next-action" data-testid="next">
      <h2>
        <small>Next</small> {title}
      </h2>
      {text && <p>{text}</p>}
      <div class="desk-actions">
        {links.map(({ label, section, Icon }, index) => (
          <a
            key={section}
            class={index ? "button" : "button main"}
            href={`/desk/e/${at.view.id}/${section}`}
          >
            <Icon /> {label}
          </a>
        ))}
      </div>
    </section>
  );
}
