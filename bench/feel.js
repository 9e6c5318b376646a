// Runs in the page before its own scripts, and times frames and the player's own actions.

window.feel = { frames: [], actions: [] };

let board, own;
function playing() {
  board ??= document.querySelector("#board");
  return board?.getAttribute("data-phase") === "playing";
}
/** Which of the player's own cards are on show, and where. */
function drawn() {
  own ??= [...board.querySelectorAll('.card[data-seat="0"]')];
  return own.map((card) => card.hidden || card.style.left + card.style.top).join();
}

let last = 0;
requestAnimationFrame(function count(now) {
  if (last && playing()) feel.frames.push(now - last);
  last = playing() ? now : 0;
  requestAnimationFrame(count);
});

// An action is any move that a touch makes the page send.
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const touched = window.event instanceof PointerEvent && window.event.timeStamp;
  if (touched && /"do":"(play|flip|recycle)"/.test(text)) {
    const before = drawn();
    // After the page's handler, so that its drawing comes first in the same frame.
    queueMicrotask(() =>
      requestAnimationFrame(() => {
        const shown = drawn() !== before;
        const painted = new MessageChannel();
        painted.port1.onmessage = () => {
          feel.actions.push([shown, performance.now() - touched]);
          painted.port1.close();
        };
        painted.port2.postMessage(0);
      }),
    );
  }
  send.call(this, text);
};
