// Puts real cards into the examples of "How to play".

import { cardElement, fit } from "../board/cards.js";

export function setUpRulesPage() {
  for (const example of document.querySelectorAll(".example")) {
    for (const card of example.getAttribute("data-cards")?.split(" ") ?? []) {
      const element = cardElement(card, 0);
      element.classList.add("full");
      fit(element, "full", { w: 54, h: 72 });
      example.append(element);
    }
  }
}
