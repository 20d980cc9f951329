import { byId, follow, send, setText } from "./page.js";

// A second tap this soon, from a hand that shakes or doubts, would tick off the next step too.
const SETTLE = 1200;

let step = null;
let resting = false;

function onPress(id, command, fields) {
  byId(id).addEventListener("click", () => {
    if (resting || byId(id).ariaDisabled === "true") return;
    rest(true);
    setTimeout(rest, SETTLE, false);
    send(command, fields());
  });
}

function rest(now) {
  resting = now;
  for (const id of ["done", "not_yet"]) byId(id).ariaDisabled = String(resting || !step);
  for (const id of ["repeat", "yes", "no"]) byId(id).ariaDisabled = String(resting);
}

for (const button of ["done", "not_yet", "repeat"]) onPress(button, "press", () => ({ button, step: step?.id ?? "" }));
onPress("yes", "say", () => ({ text: "Yes." }));
onPress("no", "say", () => ({ text: "No." }));

let focused = null;
document.addEventListener("focusin", (event) => (focused = event.target));

follow((state) => {
  step = state.step;
  rest(resting);
  setText(byId("label"), state.label);
  setText(byId("step"), step?.action ?? "");
  setText(byId("detail"), step?.say ?? "");
  setText(byId("said"), state.said);
  byId("current").classList.toggle("safety", Boolean(step?.safety));
  byId("current").classList.toggle("long", step?.action.length > 40);
  byId("answers").hidden = !state.yes_or_no;
  byId("buttons").hidden = !step && state.meal.state !== "cooking";
  byId("start").hidden ||= Boolean(step);
  byId("finish").classList.toggle("main", !state.left);
  // The keyboard's place would be lost along with the control that had it.
  if (focused?.closest("[hidden]")) byId("current").focus();
});
