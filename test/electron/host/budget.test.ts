import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Budget, Budgets } from '../../../electron/host/net/budget.ts';

/** A socket's budget, on a clock that moves only for work and for sleep. */
function onOwnClock() {
  const clock = { ms: 0, stolenMs: 0 };
  const time = {
    now: () => clock.ms + clock.stolenMs,
    cpu: () => clock.ms,
    sleep: async (ms) => void (clock.ms += ms),
  };
  const address = new Budget(null, time);
  const another = () => new Budget(address, time);
  return { clock, budget: another(), another };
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
  await nextTurn();
  await times(2, (index) =>
    budget.run(() => {
      clock.ms += 10;
      order.push(index);
      setImmediate(() => order.push('another'));
    }),
  );
  expect(order).toEqual([0, 'another', 1]);
});

test('time in which the computer ran something else is not charged', async () => {
  const { clock, budget } = onOwnClock();
  await budget.run(() => (clock.stolenMs += 900));
  expect(await budget.run(() => clock.ms)).toBe(0);
});

test('all sockets of an address get half of the time, and take turns', async () => {
  const { clock, budget, another } = onOwnClock();
  await times(400, () => another().run(() => (clock.ms += 100)));
  expect(40_000 / clock.ms).toBeCloseTo(0.5, 1);

  const order = [];
  await Promise.all([
    times(50, () => budget.run(() => order.push('greedy'))),
    another().run(() => order.push('modest')),
  ]);
  expect(order.indexOf('modest')).toBe(1);
});

test("one socket's flood or backlog is its own, until its address has too much", () => {
  const { clock, budget, another } = onOwnClock();
  const overdo = (socket) => {
    socket.hold(600_000);
    for (let message = 0; message < 40; message++) {
      const stop = socket.startMeter();
      clock.ms += 100;
      stop();
    }
  };
  const states = (...sockets) => sockets.flatMap(({ isFlooding, isFull }) => [isFlooding, isFull]);
  overdo(budget);
  expect(states(budget, another())).toEqual([true, true, false, false]);
  for (let sockets = 0; sockets < 7; sockets++) overdo(another());
  expect(states(another())).toEqual([true, true]);
});

test('an address is forgotten only when it has nothing open', () => {
  const budgets = new Budgets();
  const busy = budgets.of('10.0.0.1');
  busy.connections++;
  const idle = budgets.of('10.0.0.2');
  budgets.of('10.0.0.3');
  expect(budgets.of('10.0.0.1')).toBe(busy);
  expect(budgets.of('10.0.0.2')).not.toBe(idle);
});
