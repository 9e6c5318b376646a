// The switches that are this browser's own.

import { $, attr } from "../dom.js";
import { recall, remember } from "../storage.js";

export function setUpPreferences() {
  const apply = () => attr(document.documentElement, "data-still", recall("still"));
  for (const box of $("#prefs").querySelectorAll("input")) {
    const name = /** @type {"muted" | "hints" | "lefty" | "still"} */ (box.name);
    box.checked = recall(name);
    box.addEventListener("change", () => {
      remember(name, box.checked);
      apply();
    });
  }
  apply();
}
