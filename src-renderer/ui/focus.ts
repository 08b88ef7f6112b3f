// Where the focus goes when what held it has left the page.

/** A ref for the heading of a screen, which takes the focus unless one of the screen's controls has. */
export function catchFocus(heading: HTMLElement | null): void {
  queueMicrotask(() => document.activeElement === document.body && heading?.focus({ preventScroll: true }));
}

/** A ref for a box of text, which is a stop for Tab only while there is more of it to scroll to. */
export function stopWhileScrolling(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return;
  const observer = new ResizeObserver(() => {
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  observer.observe(box);
  return () => observer.disconnect();
}

/** Enter presses a button that has the focus, so the button must let go before Enter can mean anything else. */
export function releaseButton(): void {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}
