import { BaseSequencer } from 'vitest/node';

/** Short files that take long. A fresh clone has no timings, so Vitest would start them last and leave cores idle. */
const SLOW =
  /\/(soak|kill|pool|pack|golden|director\/contract|battleEffects|verdict|refitProperties)\.test\.ts$/;

/** A worker is used again only for a file of its own project, so the projects stay apart. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted(
      (a, b) => a.project.name.localeCompare(b.project.name) || isSlow(b) - isSlow(a),
    );
  }
}
