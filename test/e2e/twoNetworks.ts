import { Lan } from '../../electron/host/net/lan.ts';
import { startStagedHost } from './support/stagedHost.ts';

/** Its lobbies show two addresses. It listens on loopback, as every host of these tests does. */
export async function startHostOnTwoNetworks() {
  const real = Object.getOwnPropertyDescriptors(Lan.prototype);
  Lan.prototype.origins = () => ['http://192.0.2.1:47800', 'http://198.51.100.1:47800'];
  const host = await startStagedHost();
  return { ...host, close: () => host.close().finally(() => Object.defineProperties(Lan.prototype, real)) };
}
