import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { sameWare } from '../../../sim/api/ware.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import { familyIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { useMatch } from '../../store/match.ts';
import { nameOf, nameOfLook } from '../../text/describe/index.ts';
import { formatList } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import { answerLines, listOfWares } from './answerLines.ts';
import styles from './FamilyAnswers.module.css';
import { answersTo, hasAnswers, isAnswer, matchupOf, spareAnswersOf } from './matchup.ts';

/** Of each kind, in a tooltip. The codex has them all. */
const MOST_SUGGESTED = 4;
/** More are counted, and the tooltip names them. */
const MOST_NAMED = 3;

interface FamilyProps {
  family: string;
  /** Those of the family that are to come. */
  enemies: string[];
  /** Whose army meets them. */
  seat: SeatView;
}

const questionOfFamily = (family: string) => shownRuleset().families.get(family).question;
const namesOf = (machines: Kit[]) => [...new Set(machines.map(({ look }) => nameOfLook(look)))];

/** A family of the coming wave, its question, and how the board answers it. A brief one takes one line. */
export function FamilyAnswers({ isBrief, ...props }: FamilyProps & { isBrief: boolean }) {
  const { family } = props;
  const question = questionOfFamily(family);
  return (
    <Term
      className={styles.family}
      side="left"
      tip={<FamilyTip {...props} />}
      data-family={family}
      data-brief={isBrief || undefined}
    >
      <Icon of={familyIcon(family)} className={styles.icon} />
      <b className={styles.brief}>{ui(`questions.${question}.name`)}</b>
      <span className={styles.ask}>
        <b>{nameOf('family', family)}</b>
        {ui(`questions.${question}.ask`)}
      </span>
      <MatchupMarks {...props} />
    </Term>
  );
}

/** The machines that answer a family, and how many cannot hurt it. An empty board has neither. */
export function MatchupMarks({ family, enemies, seat }: FamilyProps) {
  if (fieldedOf(seat.pieces).length === 0) return null;
  const { answering, harmless } = matchupOf(seat, questionOfFamily(family), enemies);
  const names = namesOf(answering.map(({ machine }) => machine));
  return (
    <span className={styles.marks}>
      {answering.length > 0 ? (
        <span className={styles.answered} data-answers={answering.length}>
          <Icon of={ICONS.done} />
          <span className={styles.names}>
            {names.length > MOST_NAMED ? answering.length : names.join(' · ')}
          </span>
          <span className={styles.count}>{answering.length}</span>
        </span>
      ) : (
        hasAnswers() && <span className={styles.unanswered}>{waveText('answers.none')}</span>
      )}
      {harmless > 0 && (
        <span className={styles.harmless}>{waveText('answers.harmless', { count: harmless })}</span>
      )}
    </span>
  );
}

export function FamilyTip({ family, enemies, seat }: FamilyProps) {
  const question = questionOfFamily(family);
  const view = useMatch((match) => match.view);
  const { answering, outOfReach } = matchupOf(seat, question, enemies);
  const spare = spareAnswersOf(seat, question);
  const own = view?.phase === 'prep' && view.you === seat.seat ? view.own : null;
  const offered = (own?.offers ?? [])
    .filter((offer) => offer !== null)
    .filter((offer) => isAnswer(offer, question));
  const named = [...spare, ...offered];
  const others = answersTo(question, view?.trial ? undefined : view?.briefing.absentFoundry).filter(
    (ware) =>
      !named.some((other) => sameWare(other, ware)) &&
      !answering.some(({ machine }) => machine.look.id === ware.of),
  );
  const machines = answering.map(({ machine, parts }) =>
    waveText('answers.machineWith', {
      machine: nameOfLook(machine.look),
      parts: formatList(parts.map((part) => nameOf('part', part))),
    }),
  );
  return (
    <Tip title={nameOf('family', family)} aside={ui(`questions.${question}.ask`)}>
      <p>{ui(`questions.${question}.answer`)}</p>
      {machines.length > 0 ? (
        <p className={styles.good}>
          {waveText('answers.yours', { names: formatList([...new Set(machines)]) })}
        </p>
      ) : (
        hasAnswers() && <p className={styles.lacking}>{waveText('answers.noneOfYours')}</p>
      )}
      {outOfReach.map((entry) => (
        <p key={entry.enemies.join()} className={styles.bad}>
          {waveText('answers.cannotHurt', {
            machines: formatList(namesOf(entry.machines)),
            enemies: formatList(entry.enemies.map((enemy) => nameOf('enemy', enemy))),
          })}
        </p>
      ))}
      {spare.length > 0 && (
        <p className={styles.near}>{waveText('answers.spare', { wares: listOfWares(spare) })}</p>
      )}
      {offered.length > 0 && (
        <p className={styles.near}>{waveText('answers.inShop', { wares: listOfWares(offered) })}</p>
      )}
      {others.length > 0 && (
        <div className={styles.others}>
          <b>{waveText('answers.lookFor')}</b>
          {answerLines(others, MOST_SUGGESTED).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </Tip>
  );
}
