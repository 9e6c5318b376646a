// A link as a QR code and as text, to copy or share.

import { request } from "../api.js";
import { canShare, copy, share } from "../device.js";
import { openDialog } from "../dialogs.js";
import { $, attr, dialog, find, make, show, text } from "../dom.js";
import { spaced } from "../game/words.js";

/** @typedef {{url: string, qr: string[]}} Link */

const QUIET_ZONE = 3;

/** The server knows the address that other devices can reach.
 * @param {string} code @param {string} [ticket] @returns {Promise<Link>} */
export const fetchLink = (code, ticket) =>
  request(`page/tables/${code}/invite`, { base: document.baseURI, ticket });

/** @param {Link} link @param {string} hint @param {string} code To read aloud, if it is any use. */
export function linkPanel({ url, qr }, hint, code = "") {
  const panel = make("invite");
  const size = qr.length + 2 * QUIET_ZONE;
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const picture = find(SVGElement, ".qr", panel);
  attr(picture, "viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
  attr(find(SVGElement, "path", panel), "d", runs.join(""));
  show(picture, qr.length);
  text($(".hint", panel), hint);
  text($(".code", panel), code && spaced(code));
  const field = find(HTMLInputElement, "input", panel);
  const copying = $(".copy", panel);
  field.value = url;
  copying.onclick = async () =>
    text(copying, (await copy(field)) ? "Copied" : "Copy it from above");
  show($(".share", panel), canShare());
  $(".share", panel).onclick = () => share(url);
  return panel;
}

/** @param {string} code */
export async function invitePanel(code) {
  return linkPanel(await fetchLink(code), "Scan it, send the link, or read out the code.", code);
}

/** @param {string} title @param {HTMLElement} panel */
export function showLink(title, panel) {
  const box = dialog("link");
  text($("h2", box), title);
  box.querySelector(".invite")?.remove();
  box.append(panel);
  openDialog("link");
}
