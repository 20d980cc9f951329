// What both views share. Users' text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

/** The address of a route, with the token if the page has one. */
export const route = (path) => path + location.search;

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves text that has not changed alone, so that a screen reader does not say it again. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

const shown = new WeakMap();

/** Rebuilds a list only when its items change, so that focus and scrolling stay where they are. */
export function setList(target, items, build) {
  const key = JSON.stringify(items);
  if (shown.get(target) !== key) target.replaceChildren(...items.map(build));
  shown.set(target, key);
}

export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

let refusal = "";
let outage = "";

function showTrouble() {
  setText(byId("trouble"), outage || refusal);
}

export async function send(command, fields = {}) {
  try {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
    const response = await fetch(route(command), request);
    refusal = response.ok ? "" : `That did not work: ${await response.text()}`;
  } catch {
    refusal = "That did not work: the assistant cannot be reached.";
  }
  showTrouble();
}

/** Sends a form's fields as the command that its id names. */
export function sendOnSubmit(form, afterwards = () => {}) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await send(form.id, Object.fromEntries(new FormData(form)));
    afterwards();
  });
}

const SILENCE = 5000;

/** Calls `render` with each new state, and keeps the parts that both views have up to date. */
export function follow(render) {
  const form = byId("start");
  let state, events, watchdog;

  function lost() {
    outage = "This page has lost the assistant, and may be out of date. It keeps trying.";
    showTrouble();
  }

  // A network that drops tells the browser nothing, so silence counts as a fault too.
  function expectMore() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => (lost(), connect()), SILENCE);
  }

  function connect() {
    events?.close();
    events = new EventSource(route("events"));
    events.onerror = lost;
    events.onmessage = (event) => show(JSON.parse(event.data));
    expectMore();
  }

  function show(next) {
    const before = state?.meal;
    const { meal } = (state = next);
    const cooking = meal.state === "cooking";
    expectMore();
    outage = state.running ? "" : "The assistant is not running, so it will give no reminders.";
    showTrouble();
    setText(byId("title"), meal.id ? `${meal.recipe}${cooking ? "" : ` (${meal.state})`}` : "Kitchen assistant");
    setList(form.recipe, state.recipes, (name) => element("option", {}, name));
    if (meal.id !== before?.id) form.cook.value = meal.cook;
    form.hidden = cooking;
    byId("finish").hidden = !cooking;
    setList(byId("timers"), state.timers, ({ name, left }) =>
      element("li", {}, element("span", {}, name), " ", element("strong", { role: "timer" }, clock(left))),
    );
    render(state);
  }

  byId("other-view").search = location.search;
  byId("finish").addEventListener("click", () => {
    if (!state.left || confirm("Some steps are not done yet. Finish the meal anyway?")) send("finish");
  });
  sendOnSubmit(form);
  connect();
}
