import credits from '../../../assets/credits.json';
import { settingsText } from '../../text/settings.ts';
import styles from './Settings.module.css';

export function Credits() {
  return (
    <>
      <p>{settingsText('credits.game')}</p>
      {(['fonts', 'icons', 'libraries'] as const).map((kind) => (
        <section key={kind} className={styles.credits}>
          <h3>{settingsText(`credits.${kind}`)}</h3>
          <ul data-kind={kind}>
            {credits[kind].map((work) => (
              <li key={work.name}>
                <b>{work.name}</b>
                <span>{'by' in work && work.by}</span>
                <span>{work.licence}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
