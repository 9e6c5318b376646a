// Gives cards their symbols and emblems as background pictures, made from the page's own art.
// As inline SVG, a few hundred of them would cost a slow phone most of each frame.

import { find } from "../dom.js";
import { isBoy, MAX_PLAYERS } from "../game/rules.js";

/** @param {string} id @param {string} colour */
function picture(id, colour) {
  const [shared, symbol] = [".art defs", `#${id}`].map((each) => find(SVGElement, each).outerHTML);
  const attributes = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" color="${colour}"`;
  const svg = `<svg ${attributes} fill="currentColor">${shared}${symbol}<use href="#${id}"/></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

export function setUpSigns() {
  const [sheet] = document.styleSheets;
  const theme = getComputedStyle(document.documentElement);
  const [ink, gold] = ["--ink", "--gold"].map((name) => theme.getPropertyValue(name));
  for (const suit of "RBGY") {
    const ids = [`suit-${suit}`, isBoy(suit) ? "boy" : "girl"];
    const pictures = ids.map((id) => picture(id, suit === "Y" ? ink : "#fff"));
    sheet.insertRule(`.face.${suit} { background-image: ${pictures} }`);
  }
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    const emblem = picture(`emblem-${seat}`, gold);
    sheet.insertRule(`.centre[data-seat="${seat}"]::before { background-image: ${emblem} }`);
  }
}
