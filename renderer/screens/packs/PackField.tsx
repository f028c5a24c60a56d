import { useEffect, useState } from 'react';
import type { RoomOptions } from '../../../sim/api/options.ts';
import { showIfRefused } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { Field } from '../../kit/Field.tsx';
import { ICONS } from '../../kit/icons.ts';
import { homeLink, roomLink } from '../../net/links.ts';
import { lead } from '../../net/together.ts';
import { shownPacks, shownRuleset } from '../../shownRuleset.ts';
import { formatList } from '../../text/numbers.ts';
import { packText } from '../../text/packs.ts';
import { ui } from '../../text/ui.ts';
import setup from '../runSetup/RunSetup.module.css';
import { choosePacks, offerPacks, usePackChoice } from './choice.ts';
import { PackPicker } from './PackPicker.tsx';
import styles from './Packs.module.css';

interface ChoiceProps {
  packs: string[];
  /** Left out for one who may only look. */
  onChange?: ((packs: string[]) => void) | undefined;
}

function useSetupChoice(): Required<ChoiceProps> {
  const packs = usePackChoice((choice) => choice.packs) ?? [];
  useEffect(() => void offerPacks(), []);
  return { packs, onChange: (picked) => void choosePacks(picked) };
}

export function NewRunPacks() {
  return <PackField {...useSetupChoice()} />;
}

export function SkirmishPacks() {
  const choice = useSetupChoice();
  const count = choice.packs.length;
  return (
    <PickButton {...choice}>
      {count > 0 ? packText('choose.someOn', { number: count }) : ui('packs.title')}
    </PickButton>
  );
}

/** The page lists only its own host's packs, so a leader in a friend's game leaves them as they are. */
export function LobbyPacks({ options, isLeader }: { options: RoomOptions; isLeader: boolean }) {
  const mayChange = isLeader && roomLink() === homeLink();
  const change = (packs: string[]) =>
    void showIfRefused(lead({ type: 'options', options: { ...options, packs } }));
  if (!mayChange && !options.packs) return null;
  return <PackField packs={options.packs ?? []} onChange={mayChange ? change : undefined} />;
}

function PackField({ packs, onChange }: ChoiceProps) {
  const names = shownRuleset().packs.map(({ name }) => name);
  const isReading = packs.join() !== shownPacks().join();
  const chosen = names.length > 0 ? formatList(names) : packText('choose.none');
  return (
    <Field label={ui('packs.title')}>
      <div className={setup.row}>
        <bdi className={names.length > 0 ? styles.chosen : undefined} data-testid="chosen-packs">
          {isReading ? packText('reading') : chosen}
        </bdi>
        {onChange && (
          <PickButton packs={packs} onChange={onChange}>
            {packText('choose.open')}
          </PickButton>
        )}
      </div>
    </Field>
  );
}

function PickButton({ packs, onChange, children }: ChoiceProps & { children: string }) {
  const [isPicking, setPicking] = useState(false);
  function close(picked: string[]): void {
    setPicking(false);
    if (picked.join() !== packs.join()) onChange?.(picked);
  }
  return (
    <>
      <Button icon={ICONS.pack} onClick={() => setPicking(true)}>
        {children}
      </Button>
      {isPicking && <PackPicker packs={packs} onClose={close} />}
    </>
  );
}
