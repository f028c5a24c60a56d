/** A bug report is the replay so far with a `bugReport` beside it, so it opens like any other replay. */
import { z } from 'zod';
import { envelopeOf } from '../../sim/stored/documents.ts';
import { REPLAY } from '../../sim/replay/format.ts';
import { withPackedRuleset } from '../../sim/replay/replayRuleset.ts';
import { VERSION } from '../../sim/protocol/version.ts';
import { download } from '../download.ts';
import { askHost, ownerToken } from '../net/profile.ts';
import { liveReplay } from '../replay/archive.ts';
import { useReplayPlayer } from '../replay/replayPlayer.ts';
import { useConnection } from '../store/connection.ts';
import { redact } from './redact.ts';

const LINES_KEPT = 200;

const pageLog: string[] = [];

function note(line: string): void {
  pageLog.push(`${new Date().toISOString()} ${line}`);
  pageLog.splice(0, pageLog.length - LINES_KEPT);
}

function noteFault(error: unknown): void {
  note(describeFault(error));
}

function describeFault(error: unknown): string {
  return redact((error instanceof Error && error.stack) || String(error));
}

function describeNotice(notice: unknown): string {
  return JSON.stringify(notice, (_key, value: unknown) =>
    typeof value === 'string' ? redact(value) : value,
  );
}

export function keepPageLog(): void {
  window.addEventListener('error', ({ error, message }) => noteFault(error ?? message));
  window.addEventListener('unhandledrejection', ({ reason }) => noteFault(reason));
  useConnection.subscribe(({ status, notices }, before) => {
    if (status !== before.status) note(`The connection is ${status}`);
    for (const notice of notices) if (!before.notices.includes(notice)) note(describeNotice(notice));
  });
}

/** Only its owner may read it. */
async function hostLog(): Promise<string[] | null> {
  return ownerToken() ? z.array(z.string()).parse(await (await askHost('log')).json()) : null;
}

export async function saveBugReport(): Promise<void> {
  const { loaded, battleIndex, tick } = useReplayPlayer.getState();
  const match =
    loaded?.kind === 'replay'
      ? { replay: withPackedRuleset(loaded.replay, loaded.ruleset) }
      : await liveReplay();
  const bugReport = {
    savedAt: new Date().toISOString(),
    version: VERSION,
    browser: navigator.userAgent,
    window: [innerWidth, innerHeight, devicePixelRatio],
    watching: loaded && { kind: loaded.kind, battleIndex, tick },
    whyNoReplay: 'refusal' in match ? match.refusal.code : null,
    pageLog,
    hostLog: await hostLog().then((lines) => lines?.map(redact) ?? null, describeFault),
  };
  const replay = 'replay' in match ? envelopeOf(REPLAY, match.replay) : null;
  download(`bug-report-${Date.now()}.json`, JSON.stringify({ bugReport, ...replay }));
}
