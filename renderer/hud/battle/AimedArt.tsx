import { useInteraction } from '../../store/interaction.ts';
import { describeArt, nameOf } from '../../text/describe/index.ts';
import { Panel } from '../../kit/Panel.tsx';
import { RuleText } from '../RuleText.tsx';
import styles from './AimedArt.module.css';

/** What the art that is being aimed will do. A finger cannot hover over its button to find out. */
export function AimedArt() {
  const art = useInteraction(({ gesture }) => (gesture.kind === 'ordering' ? gesture.art : null));
  return (
    art && (
      <Panel className={styles.panel} heading={nameOf('art', art)}>
        <RuleText lines={describeArt(art)} />
      </Panel>
    )
  );
}
