/** Anyone may list a host's packs and fetch their languages. The routes that change them are the owner's. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { DRAWN_FILES } from '../../../sim/api/ownPack.ts';
import { writePackZip } from '../../../sim/packs/zip.ts';
import type { PackList } from '../../../sim/packs/listed.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { installZip, removePack, writeOwnPack } from '../packs/installing.ts';
import type { PackLibrary } from '../packs/library.ts';
import { PackListing } from '../packs/listing.ts';
import { readDocument } from './readDocument.ts';
import { respond } from './respond.ts';

/** However often guests ask, the disk is read no more often than this. */
const GUESTS_SCAN_MS = 10_000;

export class PackRoutes {
  private readonly listing: PackListing;
  private scannedAt = performance.now();

  constructor(private readonly library: PackLibrary) {
    this.listing = new PackListing(library);
  }

  /** A guest is told only of those that can be turned on. */
  async serveList(isOwner: boolean, response: ServerResponse): Promise<void> {
    const { library } = this;
    if (isOwner || performance.now() - this.scannedAt > GUESTS_SCAN_MS) {
      this.scannedAt = performance.now();
      await library.scan();
    }
    const packs = (await this.listing.list()).filter(({ problems }) => isOwner || problems.length === 0);
    const list: PackList = {
      packs,
      folder: isOwner ? library.folder : null,
    };
    respond(response, 200, list);
  }

  /** The ids that a run has unless its player chooses otherwise. Unlike the list, it costs nothing. */
  serveDefault(response: ServerResponse): void {
    respond(response, 200, this.library.onByDefault);
  }

  serveLanguages(response: ServerResponse): void {
    respond(response, 200, this.listing.languages());
  }

  /** `route` is `own` or `zip`, and the query's `file` names a pack. */
  async serveOwner(route: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const file = new URLSearchParams(request.url?.split('?')[1]).get('file') ?? '';
    switch (`${request.method} ${route}`) {
      case 'PUT own': {
        const files = await readDocument(DRAWN_FILES, request, response);
        return files && answer(response, await writeOwnPack(this.library, files));
      }
      case 'GET zip':
        return this.sendZip(file, response);
      case 'POST zip':
        return this.install(file, request, response);
      case 'DELETE zip':
        return answer(response, await removePack(this.library, file));
      default:
        return respond(response, 404);
    }
  }

  private sendZip(file: string, response: ServerResponse): void {
    const pack = this.library.found.find((found) => found.file === file && found.pack)?.pack;
    if (!pack) return answer(response, { code: 'noSuchPack', values: { id: file } });
    response.writeHead(200, { 'Content-Type': 'application/zip', 'Cache-Control': 'no-store' });
    response.end(writePackZip(pack));
  }

  private async install(name: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const length = request.headers['content-length'];
    if (length === undefined) return respond(response, 411);
    if (Number(length) > LIMITS.packBytes)
      return respond(response, 413, { code: 'packTooLarge', values: { limit: LIMITS.packBytes / 1e6 } });
    const installed = await installZip(this.library, name, await buffer(request));
    return installed.ok
      ? respond(response, 200, { file: installed.data })
      : answer(response, installed.refusal);
  }
}

function answer(response: ServerResponse, refusal: NetRefusal | null): void {
  respond(response, refusal ? 422 : 204, refusal ?? undefined);
}
