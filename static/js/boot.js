// Runs before the first paint, so that nothing moves when the other scripts arrive.
{
  const page = document.documentElement;
  page.classList.add("js");
  page.classList.toggle("installed", navigator.standalone || matchMedia("(display-mode: standalone)").matches);

  const cookie = `tz=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isSet = () => document.cookie.split("; ").includes(cookie);
  const setZone = () => (document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`);
  let isNewZone = false;
  try {
    isNewZone = !isSet();
    if (isNewZone) setZone();
    page.classList.toggle("no-cookies", !isSet());
  } catch {
    page.classList.add("no-cookies");
  }

  // Safari drops a script's cookie after a week, and a tab may be open for longer.
  for (const name of ["submit", "htmx:configRequest"]) {
    addEventListener(name, () => page.classList.contains("no-cookies") || isSet() || setZone(), true);
  }

  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const isOtherDay = page.dataset.today && page.dataset.today !== today;
  // "/" and "/daily/" move on to other words. Until the day ends, Back and a reload find the same board.
  const { address } = page.dataset;
  const before = performance.getEntriesByType("navigation")[0]?.type === "navigate" ? null : history.state;
  if (isNewZone && isOtherDay && !page.classList.contains("no-cookies")) {
    location.reload(); // This page was made for another time zone.
  } else if (address && before?.today === today && before.address !== address && before.address !== location.pathname + location.search) {
    location.replace(before.address);
  } else if (address) {
    history.replaceState({ address, today: page.dataset.today }, "");
  }
}
