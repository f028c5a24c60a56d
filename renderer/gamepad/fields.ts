/** Works form fields as a keyboard would, so that their owners hear the usual events. */
import { create } from 'zustand';
import { readOnly } from '../store/readOnly.ts';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** A slider with finer steps than this moves several at a press. */
const MOST_PRESSES = 40;

const store = create<{ field: TextField | HTMLSelectElement | null }>(() => ({ field: null }));

/** The field that the on-screen keyboard or the list of options is open for. */
export const useEdited = readOnly(store);

export function edit(element: Element | null): void {
  const isField =
    element instanceof HTMLInputElement ||
    element instanceof HTMLTextAreaElement ||
    element instanceof HTMLSelectElement;
  store.setState({ field: isField ? element : null });
}

export function setText(field: TextField, text: string): void {
  // React notes what is assigned to `value`, and would then see no change.
  field.setRangeText(text, 0, field.value.length, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** As Enter would. */
export function submit(field: TextField): void {
  if (field.form) return field.form.requestSubmit();
  field.focus();
  field.blur();
}

export function choose(list: HTMLSelectElement, index: number): void {
  list.selectedIndex = index;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}

export function slide(slider: HTMLInputElement, by: 1 | -1): void {
  const steps = (Number(slider.max) - Number(slider.min)) / (Number(slider.step) || 1);
  slider.stepUp(by * Math.ceil(steps / MOST_PRESSES));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

export function labelOf(field: TextField | HTMLSelectElement): string {
  return field.getAttribute('aria-label') ?? field.labels?.[0]?.textContent ?? '';
}
