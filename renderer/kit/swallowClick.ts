/** The click that ends a drag or a long press is no tap. A finger may end without one, so the next press lifts the ban. */
export function swallowClick(): void {
  const ban = new AbortController();
  const options = { signal: ban.signal, capture: true };
  addEventListener('click', (event) => event.stopPropagation(), options);
  for (const type of ['click', 'pointerdown', 'keydown']) addEventListener(type, () => ban.abort(), options);
}
