import { expect, test } from 'vitest';
import { OPTIONS } from './support/client.ts';
import { done, lobby, testHost, visit } from './support/hosts.ts';

const options = { ...OPTIONS, doctrine: 'paymaster' };

test("a room with a team's doctrine sets out only once it has a second seat", async () => {
  const [ada] = await lobby(await testHost(), [], options);
  expect(await ada.lead('start')).toEqual({ code: 'doctrineNeedsTeam' });
  await done(ada.lead('addBot'));
  await done(ada.lead('start'));
});

test("a solo run with a team's doctrine needs a bot", async () => {
  const ada = await visit((await testHost()).ownerUrl);
  const start = (bots) => ada.ask('startSolo', { name: 'Ada', options, bots });
  expect(await start(0)).toEqual({ code: 'doctrineNeedsTeam' });
  await done(start(1));
});
