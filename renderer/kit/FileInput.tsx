import type { ComponentProps } from 'react';

interface FileInputProps extends Pick<ComponentProps<'input'>, 'ref' | 'accept' | 'multiple'> {
  onPick: (...files: [File, ...File[]]) => void;
}

/** It is hidden: a button opens the system's picker by clicking it. */
export function FileInput({ onPick, ...input }: FileInputProps) {
  return (
    <input
      {...input}
      type="file"
      hidden
      onChange={({ target }) => {
        const [first, ...others] = target.files ?? [];
        if (first) onPick(first, ...others);
        // Or the same file, once mended, could not be picked again.
        target.value = '';
      }}
    />
  );
}
