// Puts real cards into the examples of "How to play".

import { cardElement } from "../board/cards.js";

export function setUpRulesPage() {
  for (const example of document.querySelectorAll(".example")) {
    for (const card of example.getAttribute("data-cards")?.split(" ") ?? []) {
      const element = cardElement(card, 0);
      element.classList.add("full");
      example.append(element);
    }
  }
}
