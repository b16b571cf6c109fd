// The header's sections, and the menu. That is a popover; before 2024 there are none, so a class opens it.

// A pupil on someone else's tablet has neither.
const menu = document.getElementById("menu");
const opener = document.querySelector("[popovertarget=menu]");

function setOpen(isOpen) {
  menu.classList.toggle("open", isOpen);
  opener.setAttribute("aria-expanded", isOpen);
}

function closeSections(but) {
  for (const section of document.querySelectorAll(".sections [open]")) section.open = section.contains(but);
}

export function closeMenu() {
  closeSections(null);
  if (!menu) return;
  if (!menu.hidePopover) setOpen(false);
  else if (menu.matches(":popover-open")) menu.hidePopover();
}

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  target.closest(".sections [open]")?.firstElementChild.focus();
  closeMenu();
});
// Not a click, which Safari doesn't report from the page's background.
document.addEventListener("pointerdown", ({ target }) => closeSections(target));
document.addEventListener("keyup", ({ key, target }) => key === "Tab" && closeSections(target));
addEventListener("pagehide", closeMenu);

if (menu && !menu.hidePopover) {
  setOpen(false);
  document.addEventListener("click", ({ target }) => {
    if (opener.contains(target)) setOpen(!menu.classList.contains("open"));
    else if (!menu.contains(target)) setOpen(false);
  });
}
