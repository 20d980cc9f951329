import { byId, clock, element, follow, route, send, sendOnSubmit, setList, setText } from "./page.js";

const MARKS = { done: "Done", not_done: "Not done", left_out: "Left out" };
const FRAME_PERIOD = 200;

const row = (...cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, ...[cell].flat())));

function ranked({ action, probability }) {
  const bar = element("progress", { value: probability, max: 1, ariaHidden: "true" });
  return element("li", {}, element("span", {}, action), bar, `${Math.round(probability * 100)}%`);
}

function stepRow({ id, action }) {
  const buttons = Object.entries(MARKS).map(([mark, label]) =>
    element("button", { ariaLabel: `${label}: ${id}`, onclick: () => send("correct", { action: id, mark }) }, label),
  );
  return row(action, "", buttons);
}

function healthRow({ node, name, level, message, values }) {
  const details = Object.entries(values).map(([key, value]) => `${key} ${value}`);
  const said = message === "ok" ? details : [message, ...details];
  return row(node, name, element("strong", { className: level }, level), said.join(" · "));
}

async function film(figure) {
  const picture = figure.querySelector("img");
  try {
    const response = document.hidden ? null : await fetch(route(`camera/${figure.dataset.camera}`));
    const old = picture.src;
    if (response?.status === 200) picture.src = URL.createObjectURL(await response.blob());
    if (picture.src !== old) URL.revokeObjectURL(old);
    picture.hidden = response?.status !== 200;
  } catch {
    picture.hidden = true;
  }
  setTimeout(film, FRAME_PERIOD, figure);
}

const figures = document.querySelectorAll("[data-camera]");
figures.forEach(film);
sendOnSubmit(byId("say"), () => byId("say").reset());

follow((state) => {
  for (const figure of figures) {
    const { camera } = figure.dataset;
    const known = state.view?.cameras.find((item) => item.camera === camera)?.state;
    const own = figure.querySelector("img").hidden ? "no picture" : "live";
    setText(figure.querySelector("figcaption"), `${camera}: ${known ?? own}`);
  }
  const nothing = state.none === null ? [] : [{ action: "(none of the steps)", probability: state.none }];
  setList(byId("seen"), [...state.seen, ...nothing], ranked);
  setList(byId("next"), state.next, ranked);
  setList(byId("plan"), state.plan, (action) => element("li", {}, action));
  setList(byId("talk"), state.talk, ({ at, kind, level, text, reason }) =>
    row(clock(at), level ? `${kind}, level ${level}` : kind, text, reason ?? ""),
  );
  setList(byId("steps"), state.steps.map(({ id, action }) => ({ id, action })), stepRow);
  state.steps.forEach(({ status }, index) => setText(byId("steps").rows[index].cells[1], status));
  setList(byId("health"), state.health, healthRow);
});
