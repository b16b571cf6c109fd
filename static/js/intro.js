// The opening card, a first visit's guide or a challenge, goes when it is dismissed, or when play begins.

const intro = document.getElementById("intro");

export function dismissIntro() {
  if (!intro?.isConnected) return;
  // A name that was typed counts, even if play begins without its button.
  if (intro.elements.display_name?.value) navigator.sendBeacon(intro.action, new FormData(intro));
  intro.remove();
  if (!document.documentElement.classList.contains("no-cookies")) document.cookie = "seen_intro=1; path=/; max-age=34560000; samesite=lax";
}

intro?.addEventListener("submit", (event) => {
  if (intro.elements.display_name) return; // It has something to tell the server.
  event.preventDefault();
  dismissIntro();
  document.getElementById("table").focus({ preventScroll: true });
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismissIntro());
