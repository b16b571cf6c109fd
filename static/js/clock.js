// Runs the round's clock and the countdown from the server's figures, whatever this device's time is.

const shownAt = new WeakMap();

function format(total) {
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function tick() {
  for (const clock of document.querySelectorAll("[data-elapsed], [data-remaining]")) {
    if (!shownAt.has(clock)) shownAt.set(clock, Date.now());
    const passed = (Date.now() - shownAt.get(clock)) / 1000;
    const { elapsed, remaining } = clock.dataset;
    const seconds = elapsed ? Number(elapsed) + passed : remaining - passed;
    const text = format(Math.max(0, seconds));
    if (clock.textContent !== text) clock.textContent = text;
    if (seconds < 0) {
      document.querySelector("[data-countdown]").hidden = true;
      document.querySelector("[data-after-countdown]").hidden = false;
    }
  }
}

tick();
setInterval(tick, 250);
