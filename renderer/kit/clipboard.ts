/** Call it during the player's press. False if the browser would not copy. */
export async function copyText(text: string): Promise<boolean> {
  // A guest's page comes over plain HTTP, where there is no `navigator.clipboard`.
  if (!isSecureContext) return copyBySelection(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelection(text),
  );
}

function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  // iOS would zoom in on smaller type.
  Object.assign(field.style, { position: 'fixed', top: 0, opacity: 0, fontSize: '16px' });
  // A dialog keeps the focus inside itself.
  (focused?.closest('[role="dialog"]') ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  // oxlint-disable-next-line typescript/no-deprecated -- Nothing has replaced it outside a secure context.
  const isCopied = document.execCommand('copy');
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  field.remove();
  return isCopied;
}
