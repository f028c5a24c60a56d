import { Fragment } from 'react';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { choose, edit, labelOf } from './fields.ts';
import styles from './Pad.module.css';

const groupOf = (option: HTMLOptionElement | undefined) => option?.closest('optgroup')?.label;

/** In place of a `<select>`'s own list, which is the browser's and out of a page's reach. */
export function OptionList({ list }: { list: HTMLSelectElement }) {
  const options = [...list.options];
  function pick(index: number): void {
    edit(null);
    choose(list, index);
  }
  return (
    <Dialog title={labelOf(list)} onClose={() => edit(null)}>
      <div className={styles.options}>
        {options.map((option, index) => (
          <Fragment key={index}>
            {groupOf(option) !== groupOf(options[index - 1]) && <h3>{groupOf(option)}</h3>}
            <Button
              tone={option.selected ? 'gold' : 'plain'}
              autoFocus={option.selected}
              disabled={option.disabled}
              onClick={() => pick(index)}
            >
              {option.label}
            </Button>
          </Fragment>
        ))}
      </div>
    </Dialog>
  );
}
