// The pages of groups and word sets, whose live part asks every few seconds whether it has changed.
import { failureCause } from "./failure.js";
import "./share.js";
import { sentence } from "./sentences.js";

const isPoll = ({ detail }) => detail.requestConfig?.elt.matches("[data-polls]");
const notLive = document.getElementById("not-live");

// Nobody is looking at a hidden tab.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (isPoll(event) && document.hidden) event.preventDefault();
});

// Only what has changed is replaced, or a screen reader would lose its place. Returns the new nodes.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return [];
  const parts = [...fresh.childNodes];
  if (old.childNodes.length === parts.length && old.cloneNode().isEqualNode(fresh.cloneNode())) {
    return [...old.childNodes].flatMap((part, index) => patch(part, parts[index]));
  }
  old.replaceWith(fresh);
  return [fresh];
}
htmx.defineExtension("patch", {
  handleSwap(style, target, fragment) {
    target.classList.remove("htmx-swapping");
    return patch(target, fragment.querySelector("#live"));
  },
});

// An update keeps what was unfolded, scrolled or in focus.
let places = [];
let focused;
document.addEventListener("htmx:beforeSwap", () => {
  places = [...document.querySelectorAll("#live [id]")].map(({ id, open, scrollLeft, scrollTop }) => ({ id, open, scrollLeft, scrollTop }));
  focused = document.activeElement.id;
});
document.addEventListener("htmx:afterSwap", () => {
  for (const { id, open, scrollLeft, scrollTop } of places.splice(0)) {
    const element = document.getElementById(id);
    if (element && open) element.open = true;
    if (scrollLeft || scrollTop) element?.scrollTo(scrollLeft, scrollTop);
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
});

document.addEventListener("htmx:beforeOnLoad", (event) => isPoll(event) && showFailure(event.detail.xhr));
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, (event) => isPoll(event) && showFailure(event.detail.xhr));
}

function showFailure(xhr) {
  notLive.hidden = xhr.status >= 200 && xhr.status < 300;
  const text = notLive.hidden ? "" : sentence("notLive", { cause: failureCause(xhr) });
  if (notLive.textContent !== text) notLive.textContent = text;
}

// Only a new seat needs a nickname.
for (const choice of document.querySelectorAll(".senders select")) {
  const show = () => (choice.closest(".field").nextElementSibling.hidden = choice.value !== "new");
  choice.addEventListener("change", show);
  show();
}
