// Runs before the first paint, so that nothing moves when the other scripts arrive.
{
  const page = document.documentElement;
  page.classList.add("js");

  const cookie = `tz=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isSet = () => document.cookie.split("; ").includes(cookie);
  if (!isSet()) {
    document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`;
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
    // This page was made for another time zone, where the date differs.
    if (isSet() && page.dataset.today && page.dataset.today !== today) location.reload();
  }
}
