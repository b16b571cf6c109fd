// Shares a result: by the phone's share sheet, else the clipboard, else as selected text.
import { say } from "./message.js";
import { sentence } from "./sentences.js";

const byId = (id) => document.getElementById(id);

function resultField() {
  const field = byId("share-text");
  const { grid, plain, link, challengeLink } = field.dataset;
  field.value = `${byId("share-plain").checked ? plain : grid}\n${byId("share-challenge")?.checked ? challengeLink : link}`;
  return field;
}

async function copy(field, button) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    field.select();
    say(sentence("selected"));
    return;
  }
  say(sentence("onTheClipboard"), { unseen: true }); // The button shows it.
  button.dataset.label ??= button.textContent;
  button.textContent = sentence("copied");
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

async function share(field, button) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text: field.value });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  await copy(field, button);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-shares]")) share(resultField(), target);
  if (target.matches("[data-copies]")) copy(byId(target.dataset.copies), target);
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("#share")) resultField();
});

// The end panel already fills a phone's screen, so what unfolds in it must be brought into view.
document.addEventListener("toggle", ({ target }) => {
  if (target.open && target.closest("#end")) target.scrollIntoView({ block: "nearest" });
}, true);
