// A double tap does one thing.

const DOUBLE_TAP_MS = 450;

/**
 * Ignores a second tap in the same place if another control has come under the finger, or if the
 * control has `data-once`. Others, such as Undo, may be tapped as fast as one likes.
 */
export function guardAgainstDoubleTaps() {
  /** @type {{control: Element | null, area?: DOMRect, time: number}} */
  let last = { control: null, time: 0 };
  const judge = (/** @type {MouseEvent} */ event) => {
    const { target, timeStamp, clientX: x, clientY: y, detail } = event;
    // A click from the keyboard has no `detail`.
    if (!detail || !(target instanceof Element)) return;
    const [control, { area }] = [target.closest("button, a, [data-once]"), last];
    const isOnLast = area && x > area.left && x < area.right && y > area.top && y < area.bottom;
    const isSecond = isOnLast && timeStamp - last.time < DOUBLE_TAP_MS;
    if (isSecond && (control !== last.control || control?.hasAttribute("data-once"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control, area: control?.getBoundingClientRect(), time: timeStamp };
    }
  };
  addEventListener("click", judge, { capture: true });
}
