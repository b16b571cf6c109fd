// Why an htmx request failed, in words for the player.
import { sentence } from "./sentences.js";

export function failureCause(xhr) {
  if (!xhr.status) return sentence("unreached");
  const isExplained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isExplained && xhr.responseText.slice(0, 400)) || sentence("serverFault", { status: xhr.status });
}

export function onFailure(handle) {
  for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(name, ({ detail }) => handle(detail));
  }
}
