// Opens and closes dialogs, so that the browser's Back closes one instead of leaving the table.

import { dialog } from "./dom.js";

/** @param {string} id */
export function openDialog(id) {
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  dialog(id).showModal();
}

/** True if any was open. */
export function closeDialogs() {
  const open = [...document.querySelectorAll("dialog")].filter((each) => each.open);
  for (const each of open) each.close();
  return open.length > 0;
}

/** The address that the page is showing. */
let shown = location.pathname;

/** Change the address without loading anything. @param {string} path @param {boolean} forward */
export function moveTo(path, forward) {
  if (forward && !history.state?.dialog) history.pushState(null, "", path);
  else history.replaceState(null, "", path);
  shown = location.pathname;
}

export function setUpDialogs() {
  addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  });
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", (event) => {
      event.preventDefault();
      openDialog(opener.getAttribute("data-opens") ?? "");
    });
  }
  addEventListener("popstate", ({ state }) => {
    if (location.pathname !== shown) location.reload();
    // A dialog that was closed by its button has left its step behind, to be passed over.
    else if (!closeDialogs() && !state?.dialog) history.back();
  });
}
