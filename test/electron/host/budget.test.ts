import { expect, test } from 'vitest';
import { Budget, Budgets } from '../../../electron/host/net/budget.ts';

/** A clock that moves only for work and for sleep. */
function onOwnClock() {
  const clock = { ms: 0 };
  return { clock, budget: new Budget({ now: () => clock.ms, sleep: async (ms) => void (clock.ms += ms) }) };
}

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test('a little work never waits, and a lot gets a quarter of the time', async () => {
  const { clock, budget } = onOwnClock();
  await times(100, () => budget.run(() => (clock.ms += 1)));
  expect(clock.ms).toBe(100);

  await times(100, () => budget.run(() => (clock.ms += 100)));
  expect(10_000 / clock.ms).toBeCloseTo(0.25, 1);
  expect(budget.isFlooding).toBe(false);
});

test('work that follows in a promise is priced too', async () => {
  const { clock, budget } = onOwnClock();
  await budget.run(async () => {
    for (let step = 0; step < 10; step++) clock.ms += await Promise.resolve(60);
  });
  expect(await budget.run(() => clock.ms)).toBeGreaterThan(2000);
});

test('jobs start in order, others get a turn between them, and one that fails or hangs stops none', async () => {
  const { clock, budget } = onOwnClock();
  const order = [];
  void budget.run(() => new Promise(() => {}));
  await expect(budget.run(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  await times(2, (index) =>
    budget.run(() => {
      clock.ms += 10;
      order.push(index);
      setImmediate(() => order.push('another'));
    }),
  );
  expect(order).toEqual([0, 'another', 1]);
});

test('a debt outlasts its connections, and is no concern of another address', () => {
  const budgets = new Budgets();
  for (let message = 0; message < 60; message++) budgets.of('10.0.0.1').charge(1000);
  expect([budgets.of('10.0.0.2').isFlooding, budgets.of('10.0.0.1').isFlooding]).toEqual([false, true]);
});
