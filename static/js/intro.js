// The opening card, a first visit's guide or a challenge, goes when it is dismissed, or when play begins.

const intro = document.getElementById("intro");
const name = intro?.elements.display_name;
let sentName = null;
let isOnItsWay = false;
let afterwards = null;

// A word set's card has a name to send. It stays until the server has taken that.
export const isNaming = () => Boolean(intro?.isConnected && name?.value.trim());

export function whenNamed(action) {
  afterwards = action;
  if (!isOnItsWay) htmx.trigger(intro, "submit");
}

function close() {
  const hadFocus = intro.contains(document.activeElement);
  intro.remove();
  if (hadFocus) document.getElementById("table").focus({ preventScroll: true });
  if (!document.documentElement.classList.contains("no-cookies")) document.cookie = "seen_intro=1; path=/; max-age=34560000; samesite=lax";
}

// A pupil's secret number comes after their name, and goes in the same ways.
function hideDigits() {
  const card = document.getElementById("digits");
  if (card?.contains(document.activeElement)) document.getElementById("table").focus({ preventScroll: true });
  if (card) card.hidden = true;
}
document.addEventListener("click", ({ target }) => target.matches("#digits button") && hideDigits());

export function dismissIntro() {
  hideDigits();
  if (!intro?.isConnected) return;
  if (!isNaming()) close();
  else if (name.value !== sentName) whenNamed(afterwards);
}

intro?.addEventListener("htmx:beforeRequest", () => {
  sentName = name.value;
  isOnItsWay = true;
});

intro?.addEventListener("htmx:afterRequest", ({ detail }) => {
  const action = afterwards;
  isOnItsWay = false;
  afterwards = null;
  if (detail.xhr.status !== 200) return name.focus();
  // Later, so that the rest of the page hears of the reply too.
  setTimeout(() => {
    close();
    action?.();
  });
});

intro?.addEventListener("submit", (event) => {
  if (name) return;
  event.preventDefault();
  close();
  document.getElementById("table").focus({ preventScroll: true });
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismissIntro());
