/** What other screens need of the record. The record itself is read after the title has shown. */
import { create } from 'zustand';
import type { Goal } from '../../sim/record/goals.ts';
import { readOnly } from '../store/readOnly.ts';

export interface WordedGoal {
  goal: Goal;
  title: string;
  detail: string;
}

interface Progress {
  isRead: boolean;
  wonSteps: number[];
  /** The best of each date. */
  dailyScores: ReadonlyMap<string, number>;
  medals: ReadonlyMap<string, number>;
  goal: WordedGoal | null;
}

const store = create<Progress>(() => ({
  isRead: false,
  wonSteps: [],
  dailyScores: new Map(),
  medals: new Map(),
  goal: null,
}));

export const useProgress = readOnly(store);

export function showProgress(progress: Progress): void {
  store.setState(progress);
}
