// The menu is a popover. Browsers from before 2024 have none, so there a class opens it.

const menu = document.getElementById("menu");
const opener = document.querySelector("[popovertarget=menu]");

function setOpen(isOpen) {
  menu.classList.toggle("open", isOpen);
  opener.setAttribute("aria-expanded", isOpen);
}

export function closeMenu() {
  if (!menu.hidePopover) setOpen(false);
  else if (menu.matches(":popover-open")) menu.hidePopover();
}

if (menu && !menu.hidePopover) {
  setOpen(false);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
  document.addEventListener("click", ({ target }) => {
    if (opener.contains(target)) setOpen(!menu.classList.contains("open"));
    else if (!menu.contains(target)) closeMenu();
  });
}
