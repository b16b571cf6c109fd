// A move's row arrives at once. The rest of the reply waits until its tiles have turned.

const AT_ONCE = '#board, .row, [hx-swap-oob$="#board"], #announcer';
const table = document.getElementById("table");
let held = null;

// Returns the part of the reply to swap now.
export function holdBack(reply) {
  const page = Object.assign(document.createElement("template"), { innerHTML: reply });
  const parts = [...page.content.children];
  const html = (isAtOnce) => parts.filter((part) => part.matches(AT_ONCE) === isAtOnce).map((part) => part.outerHTML).join("");
  held = html(false);
  return html(true);
}

export function release() {
  if (held) htmx.swap(table, held, { swapStyle: "none", settleDelay: 0 });
  held = null;
  delete table.dataset.turning;
}

export async function turn(row) {
  const own = held;
  row.classList.add("fresh");
  table.dataset.turning = "";
  await Promise.allSettled(row.getAnimations({ subtree: true }).map((animation) => animation.finished));
  if (held === own) release(); // Unless a quick player's next row is turning.
}
