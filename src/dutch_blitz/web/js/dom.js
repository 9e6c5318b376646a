// Small ways to find and change elements. Each change is made only if it is one, so that a
// redraw of what is already there costs nothing and disturbs no focus.

/** @template {Element} T @param {new () => T} type @param {string} selector
 * @param {ParentNode} root @returns {T} */
export function find(type, selector, root = document) {
  const element = root.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}`);
}

/** @param {string} selector @param {ParentNode} root */
export const $ = (selector, root = document) => find(HTMLElement, selector, root);
export const dialog = (/** @type {string} */ id) => find(HTMLDialogElement, `#${id}`);

/** @param {string} name */
export function template(name) {
  return document.importNode(find(HTMLTemplateElement, `#t-${name}`).content, true);
}

export const make = (/** @type {string} */ name) => $("*", template(name));

/** @param {Element} element @param {string | number} value */
export function text(element, value) {
  const [words, node] = [String(value), element.firstChild];
  if (element.textContent === words) return;
  if (words && node instanceof Text && !node.nextSibling) node.data = words;
  else element.textContent = words;
}

/** @param {Element} element @param {string} name @param {string | number | boolean | null} value */
export function attr(element, name, value) {
  const wanted = value === false || value === null ? null : value === true ? "" : String(value);
  if (element.getAttribute(name) === wanted) return;
  if (wanted === null) element.removeAttribute(name);
  else element.setAttribute(name, wanted);
}

/** @param {Element} element @param {unknown} shown */
export function show(element, shown) {
  attr(element, "hidden", !shown);
}

/** Give a parent one child from a template for each item, keeping those it has.
 * @template T @param {Element} parent @param {string} name @param {T[]} items
 * @param {(element: HTMLElement, item: T, index: number) => void} draw */
export function rows(parent, name, items, draw) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(make(name));
  items.forEach((item, index) => {
    draw(/** @type {HTMLElement} */ (parent.children[index]), item, index);
  });
}

/** Dress an element in a seat's colour, and its first `use` in the seat's emblem.
 * @param {Element} element @param {number} seat */
export function emblem(element, seat) {
  attr(element, "data-seat", seat);
  attr(find(SVGUseElement, "use", element), "href", `#emblem-${seat}`);
}

/** @param {HTMLSelectElement} select @param {[string | number, string][]} choices */
export function options(select, choices) {
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, String(value))));
}

/** @param {Element} form @param {() => void} handle */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/** A finger or a key that was still flipping must not press a button that has just appeared.
 * @param {Iterable<Element>} buttons */
export function settle(buttons) {
  for (const button of buttons) {
    attr(button, "aria-disabled", "true");
    setTimeout(() => attr(button, "aria-disabled", null), 700);
  }
}

export const settled = (/** @type {Element} */ button) => !button.hasAttribute("aria-disabled");
