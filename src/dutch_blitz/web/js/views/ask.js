// A question that needs a yes, and perhaps a name.

import { openDialog } from "../dialogs.js";
import { $, dialog, find, show, text } from "../dom.js";

/** Resolves to the name, or "" if none is asked for; to null if the answer is no.
 * @param {string} title @param {string} words @param {string} yes @param {string | null} name
 * @returns {Promise<string | null>} */
export function ask(title, words, yes, name = null) {
  const box = dialog("ask");
  const field = find(HTMLInputElement, "input", box);
  text($("h2", box), title);
  text($("p", box), words);
  text($(".primary", box), yes);
  show(field, name !== null);
  field.required = name !== null;
  field.value = name ?? "";
  box.returnValue = "";
  openDialog("ask");
  return new Promise((resolve) => {
    box.onclose = () => resolve(box.returnValue === "yes" ? field.value : null);
  });
}
