import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { actsText } from '../../text/acts.ts';
import styles from './BoardForecast.module.css';
import { useForecast } from './useForecast.ts';

/** A rough word on how the seat's board compares with the coming battle. */
export function BoardForecast({ view, seat }: { view: ExpeditionView; seat: number }) {
  const forecast = useForecast(view, seat);
  const word = actsText(forecast ? `forecast.${forecast}.name` : 'forecast.pending');
  const tip = (
    <Tip title={actsText('words.forecast.name')} aside={word}>
      {forecast && <p>{actsText(`forecast.${forecast}.${view.coming === 'wave' ? 'wave' : 'boss'}`)}</p>}
      <small>{actsText('forecast.rough')}</small>
    </Tip>
  );
  return (
    <Term
      className={styles.forecast}
      tip={tip}
      data-control="forecast"
      data-forecast={forecast ?? undefined}
      aria-busy={!forecast}
    >
      <Icon of={ICONS.forecast} />
      {word}
    </Term>
  );
}
