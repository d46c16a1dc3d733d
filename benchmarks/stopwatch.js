// Runs in the page. Each time from an input to the first paint after its picture goes in `delays`.

/** @type {number[]} */
const delays = [];
let [firstInput, lastInput] = [0, 0];
/** @type {[number, number][]} For each input: when it was handled, and when it happened. */
let inputs = [];

/** @type {number | null} The input behind the latest picture that is not yet painted. */
let unpainted = null;

/**
 * A picture that is replaced before it is painted does not count.
 * @param {number} since
 */
function afterPaint(since) {
  if (unpainted === null) {
    requestAnimationFrame(() => {
      const input = Number(unpainted);
      unpainted = null;
      // An urgent task from within an animation frame runs as soon as that is painted.
      const record = () => delays.push(performance.now() - input);
      Reflect.get(window, "scheduler").postTask(record, { priority: "user-blocking" });
    });
  }
  unpainted = since;
}

for (const name of ["pointermove", "pointerup"]) {
  addEventListener(
    name,
    (event) => {
      firstInput ||= event.timeStamp;
      lastInput = event.timeStamp;
      inputs.push([performance.now(), event.timeStamp]);
    },
    true,
  );
}

addEventListener("softsvm-frame", (event) => {
  const { request, changedAt } = /** @type {CustomEvent} */ (event).detail;
  const cause = inputs.findLast(([handled]) => handled <= changedAt);
  if (request.held && cause) afterPaint(cause[1]);
});

Reflect.set(window, "stopwatch", {
  start() {
    [delays.length, firstInput, inputs] = [0, 0, []];
    // The stock page has no frames, so there a new number marks a new picture.
    const number = document.querySelector("[data-testid=stCode]");
    const changes = { subtree: true, childList: true, characterData: true };
    const changed = () => afterPaint(lastInput);
    if (number) new MutationObserver(changed).observe(number, changes);
  },
  read: () => ({ delays, seconds: (lastInput - firstInput) / 1000 }),
});
