/** A replay's file, made a piece at a time, so that a host can do other work in between. */
import { RunningHash } from '../hash.ts';
import type { Match } from '../match/match.ts';
import { envelopeOf, inAscii } from '../stored/documents.ts';
import { packRuleset } from '../stored/packedRuleset.ts';
import { REPLAY, type InputLine, type Recording } from './format.ts';
import { contentsOf } from './recording.ts';
import { withSortedKeys } from './seal.ts';

const PIECE_LENGTH = 32_000;
const NO_LINES = '"lines":[]';

/**
 * The pieces add up to the file of `replayOf` with its ruleset, as the match stands at this call. Empty ones come
 * first, while the seal is worked out.
 */
export function replayText(recording: Recording, match: Match): Generator<string, void> {
  const lines = [...recording.tape.lines];
  const rest = structuredClone(contentsOf({ ...recording, tape: { ...recording.tape, lines: [] } }, match));

  function* pieces(): Generator<string, void> {
    // `sealOf` hashes the JSON of the JSON: the same text, escaped and in quotes.
    const seal = new RunningHash().add('"');
    for (const piece of withLines(rest, lines, withSortedKeys)) {
      seal.add(JSON.stringify(piece).slice(1, -1));
      yield '';
    }
    const sealed = envelopeOf(REPLAY, {
      ...rest,
      seal: seal.add('"').digest(),
      packedRuleset: packRuleset(match.ruleset),
    });
    for (const piece of withLines(sealed, lines)) yield* cut(inAscii(piece));
  }
  return pieces();
}

function* cut(text: string): Generator<string, void> {
  for (let from = 0; from < text.length; from += PIECE_LENGTH) yield text.slice(from, from + PIECE_LENGTH);
}

/** The JSON of `rest`, with `lines` in the place of its empty list. */
function* withLines(
  rest: object,
  lines: InputLine[],
  replacer?: typeof withSortedKeys,
): Generator<string, void> {
  const [before, after] = JSON.stringify(rest, replacer).split(NO_LINES);
  let piece = `${before}"lines":[`;
  for (const [index, line] of lines.entries()) {
    piece += (index > 0 ? ',' : '') + JSON.stringify(line, replacer);
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}]${after}`;
}
