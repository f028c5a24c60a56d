import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { Button } from '../../kit/Button.tsx';
import { TextInput } from '../../kit/Field.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { refusalText } from '../../kit/notices.ts';
import { useLibrary } from '../../net/library.ts';
import { workshop } from '../../text/workshop.ts';
import { WORKSHOP_ICONS } from './icons.ts';
import styles from './WorkshopLayout.module.css';
import type { Undoing } from './useHistory.ts';

interface Saves {
  saving: number;
  failure: NetRefusal | null;
}

interface WorkshopLayoutProps {
  /** What the page is about, and what can be done with it: the two ends of its bar. */
  heading: ReactNode;
  actions: ReactNode;
  onBack: () => void;
  /** For a page that edits something other than the library. */
  saves?: Saves;
  className?: string;
  children: ReactNode;
}

/** Every page of the Workshop and the map editor: a bar over a drawing board. */
export function WorkshopLayout({
  heading,
  actions,
  onBack,
  saves,
  className,
  children,
}: WorkshopLayoutProps) {
  return (
    <main className={styles.page}>
      <header className={styles.bar}>
        <Button icon={WORKSHOP_ICONS.back} aria-label={workshop('back')} shortcut="back" onClick={onBack} />
        {heading}
        <SaveState saves={saves} />
        {actions}
      </header>
      <div className={clsx(styles.body, className)}>{children}</div>
    </main>
  );
}

function SaveState({ saves }: { saves: Saves | undefined }) {
  const failure = useLibrary((library) => (saves ?? library).failure);
  const isSaving = useLibrary((library) => (saves ?? library).saving > 0);
  return (
    <span role="status" aria-label={workshop('saving.label')} className={styles.saved}>
      {failure ? (
        <Term side="bottom" tip={workshop('saving.failedHelp', { cause: refusalText(failure) })}>
          <Tag tone="red">{workshop('saving.failed')}</Tag>
        </Term>
      ) : (
        <>
          <Icon of={isSaving ? WORKSHOP_ICONS.save : WORKSHOP_ICONS.saved} />
          <span>{workshop(isSaving ? 'saving.busy' : 'saving.done')}</span>
        </>
      )}
    </span>
  );
}

interface NameInputProps {
  name: string;
  placeholder: string;
  onChange: (name: string) => void;
}

export function NameInput({ name, placeholder, onChange }: NameInputProps) {
  return (
    <label className={styles.name}>
      <TextInput
        aria-label={workshop('entry.name')}
        value={name}
        placeholder={placeholder}
        maxLength={LIMITS.nameLength}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, currentTarget }) => (key === 'Enter' || key === 'Escape') && currentTarget.blur()}
      />
    </label>
  );
}

/** Its label gives way to its icon where the bar is short. */
export function BarButton({ label, ...button }: ComponentProps<typeof Button> & { label: string }) {
  return (
    <Button className={styles.shrinks} aria-label={label} {...button}>
      <span>{label}</span>
    </Button>
  );
}

export function UndoButtons({ undo, redo }: Undoing) {
  return (
    <>
      <Button
        icon={ICONS.undo}
        aria-label={workshop('entry.undo')}
        shortcut="undo"
        disabled={!undo}
        onClick={undo}
      />
      <Button
        icon={WORKSHOP_ICONS.redo}
        aria-label={workshop('entry.redo')}
        shortcut="redo"
        disabled={!redo}
        onClick={redo}
      />
    </>
  );
}
