// Why an htmx request failed, in words for the player.
export function failureCause(xhr) {
  if (!xhr.status) return "Couldn’t reach the server.";
  const isExplained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isExplained && xhr.responseText.slice(0, 300)) || `The server had a problem (error ${xhr.status}).`;
}

export function onFailure(handle) {
  for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(name, ({ detail }) => handle(detail));
  }
}
