// The pages of groups and word sets, whose live part asks every few seconds whether it has changed.
import "./share.js";

// Nobody is looking at a hidden tab, and a swap would take a keyboard user's place away.
document.addEventListener("htmx:beforeRequest", (event) => {
  const isInUse = document.querySelector("#live :focus-visible:not([id]), #live details[open]");
  if (event.detail.elt.matches("[data-polls]") && (document.hidden || isInUse)) event.preventDefault();
});
