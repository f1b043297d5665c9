const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Where a press rearranges the buttons, the second half of a double tap would land on another.
 * This drops it. Safari does not count taps in `detail`, so they are told by time and place.
 */
export function ignoreDoubleTaps(area: HTMLElement): void {
  let last: MouseEvent | undefined;
  const listener = (event: MouseEvent) => {
    const isByKey = event.detail === 0;
    if (isByKey) return;
    const isSecond =
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    if (isSecond) event.stopPropagation();
    else last = event;
  };
  area.addEventListener("click", listener, { capture: true });
}
