// What every page needs: a current CSRF token, dialogs, and forgetting a signed-out account.
import "./menu.js";
import { failureCause, onFailure } from "./failure.js";
import { keep, takeBack } from "./storage.js";
import { screenChanged } from "./taps.js";
import { sentence } from "./sentences.js";

const hasCookies = !document.documentElement.classList.contains("no-cookies");

// Signing in changes the token, so the copy in a page that was already open is no good.
const csrfToken = () => hasCookies && document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get" || !csrfToken()) return;
  detail.headers["X-CSRFToken"] = detail.parameters.csrfmiddlewaretoken = csrfToken();
});

document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field && csrfToken()) field.value = csrfToken();
}, true);

// A guest's first move makes them a player, whom the page's forms must name from then on.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const stamp = detail.xhr.status === 200 && detail.xhr.getResponseHeader("X-Player");
  if (stamp) for (const field of document.querySelectorAll("[name=player]")) field.value = stamp;
});

// A double tap sends a form once. The server takes a second one calmly too, but it may be a file.
// A password waits its turn to be checked, and a second sending would lose the first one's reply.
const patience = (form) => (form.querySelector("[type=password]") ? 10000 : 1000);
let last = {};
document.addEventListener("submit", (event) => {
  const { target, submitter, timeStamp } = event;
  if (event.defaultPrevented || target.method !== "post" || submitter?.formMethod === "dialog") return;
  if (last.submitter === submitter && timeStamp - last.timeStamp < patience(target)) event.preventDefault();
  else last = { submitter, timeStamp };
});

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener) {
    event.preventDefault();
    document.getElementById(opener.dataset.opens).showModal();
    screenChanged();
  } else if (event.target.matches("dialog")) {
    const box = event.target.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) event.target.close();
  }
});

// A yes that opens another tab leaves this page as it was, with its question still showing.
document.addEventListener("submit", ({ target, submitter }) => {
  const dialog = target.closest("[data-asks-once]");
  if (!dialog || submitter?.formMethod === "dialog") return;
  dialog.close();
  document.querySelector(`[data-opens=${dialog.id}]`)?.removeAttribute("data-opens");
});

// The old result goes, so that it isn't taken for the new one.
onFailure(({ elt, xhr }) => {
  if (!elt.dataset.failsInto) return;
  const line = Object.assign(document.createElement("span"), { className: "errorlist" });
  line.textContent = `${failureCause(xhr)} Please try again.`;
  document.getElementById(elt.dataset.failsInto).replaceChildren(line);
});

if (hasCookies) {
  const tabs = new BroadcastChannel("account");
  const { account, guest } = document.documentElement.dataset;
  if (account !== undefined) {
    tabs.onmessage = ({ data }) => {
      tabs.close(); // The first tab to speak is the one that knows why.
      keep("notice", data);
      location.replace("/");
    };
  }
  if (guest !== undefined) {
    tabs.postMessage(document.querySelector("[data-tag=signed-out]")?.textContent.trim() ?? sentence("signedOut"));
  }
}

// A preference is saved in the background. A reload then shows it, at the same place and with no step for Back.
const settings = document.getElementById("preferences");
if (settings) {
  const buttons = [...settings.querySelectorAll("button")];
  buttons[takeBack("setting")]?.focus({ preventScroll: true });
  settings.addEventListener("submit", ({ submitter }) => keep("setting", buttons.indexOf(submitter)));
  settings.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.status !== 200) return;
    history.replaceState(null, "", xhr.responseURL);
    location.reload();
  });
}

// Back from a review finds the form as it was sent, in browsers that wouldn't fill it in again.
document.addEventListener("submit", ({ target }) => {
  if (!target.dataset.returnsTo) return;
  const typed = [...new FormData(target)].filter(([name]) => ["guesses", "answer", "hard"].includes(name));
  history.replaceState(history.state, "", `${target.dataset.returnsTo}?${new URLSearchParams([...typed, ["edit", "on"]])}`);
});

// Back may bring a page out of the browser's memory, with the figures of before. Typed text is worth more.
// On a pupil's page it isn't: that page may now be someone else's, so it is put away blank.
const isByTurns = document.body.classList.contains("by-turns");
addEventListener("pagehide", ({ persisted }) => {
  if (persisted && isByTurns) document.body.replaceChildren();
});
addEventListener("pageshow", ({ persisted }) => {
  const fields = [...document.querySelectorAll("textarea:not([readonly]), input:not(#guess, [type=hidden])")];
  if (persisted && fields.every((field) => field.value === field.defaultValue || field.type === "checkbox")) location.reload();
});
