// What the sweep reads from a page. It runs before the app does.
(() => {
  const ACTIONS = "button, a[href], summary, [type=checkbox], [type=radio]";
  const requests = new Set();
  const writes = [];
  const realFetch = window.fetch;
  window.fetch = (address, options = {}) => {
    const writing = (options.method ?? "GET") !== "GET" && !/(sync|preview)$/.test(address);
    // A desk also posts to its commands to fetch the facts.
    const command = address.endsWith("/commands") && JSON.parse(options.body);
    if (command?.live) writes.push(`${command.live.method} ${command.live.path}`);
    else if (writing && !command) writes.push(`${options.method} ${address}`);
    const reply = realFetch(address, options);
    const read = reply.then((each) => each.clone().text()).catch(() => {});
    requests.add(read);
    read.then(() => requests.delete(read));
    return reply;
  };
  window.print = () => writes.push("print");

  const done = (request) => new Promise((give) => (request.onsuccess = () => give(request.result)));
  async function saves() {
    if (!(await indexedDB.databases()).some(({ name }) => name === "upcard")) return [];
    const database = await done(indexedDB.open("upcard"));
    const reading = database.transaction(["items", "events"]);
    const [items, events] = await Promise.all(
      ["items", "events"].map((name) => done(reading.objectStore(name).getAll())),
    );
    database.close();
    const passed = events.flatMap((event) => event.passed ?? []);
    return [...items.map(({ id, body }) => `${id}:${body.revision}`), ...passed].toSorted();
  }

  const words = (each) => (each.labels?.[0] ?? each).textContent.trim().replace(/\s+/g, " ");
  const leaves = (each) => each.matches("[download], [target], [href^='/p/'], [href^='/api/']");
  const actions = () =>
    [...document.querySelectorAll(ACTIONS)].filter(
      (each) =>
        each.checkVisibility() &&
        !each.disabled &&
        !each.closest(".unseen") &&
        !(each.href && (leaves(each) || each.origin !== location.origin)),
    );

  window.sweep = {
    actions: () =>
      actions().map((each) => ({
        words: words(each),
        link: each.href?.slice(origin.length),
        setting: !!each.labels?.length && each.matches("input"),
      })),

    /** Fills the action's form with something that it may accept, and gives where to tap. */
    aim(index) {
      const action = actions()[index];
      for (const field of action.type === "submit" ? (action.form?.elements ?? []) : []) {
        if (field.type === "radio") field.checked ||= !field.validity.valid;
        else if (field.validity.valueMissing && field.type !== "file") {
          if (field.options) field.selectedIndex = 1;
          else field.value = field.inputMode ? "6" : field.type === "date" ? "2027-04-01" : "Zeke";
          field.dispatchEvent(new Event("input", { bubbles: true }));
        }
      }
      action.scrollIntoView({ block: "center" });
      const { x, y, width, height } = action.getClientRects()[0];
      return [x + width / 2, y + height / 2];
    },

    /** All that taps have done so far, once the page has stopped asking and saving. */
    async effect() {
      let saved;
      do {
        await Promise.all(requests);
        saved = await saves();
      } while (requests.size);
      const on = document.querySelectorAll("input:checked, [aria-pressed=true]");
      // A note in a summary, such as "Needs fixing", can come some time after the tap.
      const open = [...document.querySelectorAll("details[open] > summary")].map((summary) =>
        words(summary).replace(summary.querySelector("small")?.textContent ?? "", "").trim(),
      );
      return {
        writes: [...writes],
        saved,
        address: location.pathname,
        asking: document.querySelector(".question")?.textContent ?? "",
        on: [...[...on].map(words), ...open],
      };
    },
  };
})();
